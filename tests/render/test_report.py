import io
import re
from dataclasses import replace

from fv.render.report import Entry, is_report, write_report
from fv.result import Evidence, Reason, ReasonKind, Verdict


def page(entries, title="題"):
    stream = io.StringIO()
    write_report(stream, title, entries, {Verdict.CONTRADICTED: 1}, title)
    return stream.getvalue()


def test_a_document_keeps_its_headings_and_paragraphs(result, tmp_path):
    html = page(
        [
            Entry("鎌倉", is_heading=True, paragraph=(0, 0)),
            Entry("なぜか。", paragraph=(0, 0)),
            Entry(result.claim, result, paragraph=(0, 0)),
            Entry("次へ。", paragraph=(0, 1)),
        ]
    )
    assert html.count('<div class="paragraph">') == 2
    assert html.count("<div") == html.count("</div>")
    assert "<h2>鎌倉</h2>" in html
    assert '<details class="claim contradicted">' in html
    assert '<mark class="conflicting">1185年</mark>' in html
    assert "the claim says 1192年, the source says 1185年" in html
    assert not re.search(r"<script|<link|src=|href=|url\(|@import", html)
    (tmp_path / "report.html").write_text(html, encoding="utf-8")
    assert is_report(tmp_path / "report.html")


def test_users_text_stays_text(result):
    odd = '"><img>{{ 7*7 }}\x1b\ud800'
    evidence = Evidence(odd, odd, odd, odd, odd, before=(odd,), after=(odd,))
    result = replace(result, claim=odd, evidence=(evidence,), reasons=(Reason(ReasonKind.NAME, 0, odd),))
    html = page(
        [Entry(odd, result, id=odd, label=odd), Entry(odd, problem=odd), Entry(odd, is_heading=True)], odd
    )
    assert not re.search("<img|\x1b|\ud800", html)
    assert r"&#34;&gt;&lt;img&gt;{{ 7*7 }}\x1b\ud800" in html
