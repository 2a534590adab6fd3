import io
import re
from dataclasses import replace

from fv.render.grades import Grade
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
    evidence = Evidence(odd, odd, odd, odd, odd, before=(odd,), after=(odd,), lead=odd)
    result = replace(
        result, claim=odd, correction=odd, evidence=(evidence,), reasons=(Reason(ReasonKind.NAME, 0, odd),)
    )
    html = page(
        [Entry(odd, result, id=odd, label=odd), Entry(odd, problem=odd), Entry(odd, is_heading=True)], odd
    )
    assert not re.search("<img|\x1b|\ud800", html)
    assert r"&#34;&gt;&lt;img&gt;{{ 7*7 }}\x1b\ud800" in html


def closed(html):
    """What is seen of each claim before it is opened."""
    return re.findall(r'<details class="claim.*?<summary>(.*?)</summary>', html, re.DOTALL)


def test_each_grade_differs_in_its_text_before_it_is_opened(graded):
    html = page([Entry(one.claim, one) for one in graded.values()])
    assert [re.sub("<.*?>", "", one) for one in closed(html)] == [
        "×1192年に守護を設けた。",
        "(×)1192年に守護を設けた。",
        "?1192年に守護を設けた。? partly supported",
        "?1192年に守護を設けた。? undecided",
    ]
    assert "0.07" not in html
    assert '<mark class="matched">1185年</mark>に守護を設けた。' in html


def test_the_wrong_words_are_marked_in_the_documents_own_sentence(result):
    (shown,) = closed(page([Entry("なお、1192年に守護を設けた[faq-1]。", result)]))
    assert shown.endswith('なお、<mark class="conflicting">1192年</mark>に守護を設けた[faq-1]。')


def test_no_evidence_is_inside_what_would_print_closed(graded):
    html = page([Entry("文。", graded[Grade.PLAIN], page=3)])
    printed = re.sub("<details.*?</details>", "", html, flags=re.DOTALL)
    assert all(part in printed for part in ("p. 3", "the claim says", "守護を<mark", "history.pdf, p. 12"))
