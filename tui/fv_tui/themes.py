"""Ink on paper, and paper on ink."""

from textual.theme import Theme

DARK = Theme(
    "fv-dark",
    primary="#6f9bd8",
    accent="#b497e0",
    success="#4fb477",
    warning="#dba844",
    error="#ee6055",
    foreground="#e2e4e9",
    background="#171a21",
    surface="#1f232c",
    panel="#282e3a",
    variables={"text-muted": "#99a0ae", "footer-key-foreground": "#9dbbe6"},
)
LIGHT = Theme(
    "fv-light",
    primary="#3a6cb8",
    accent="#8455c4",
    success="#22994f",
    warning="#b8820a",
    error="#e0352b",
    foreground="#22252b",
    background="#fbfaf6",
    surface="#f2f0e9",
    panel="#e7e4da",
    dark=False,
    variables={"text-muted": "#626873", "footer-key-foreground": "#27497b", "text-error": "#bd271e"},
)
