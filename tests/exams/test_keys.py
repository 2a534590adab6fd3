import pytest

from fv import example_dir
from fv.errors import InputError
from fv.exams.keys import read_key
from fv.exams.reading import parse_paper

QUESTIONS = parse_paper(
    "".join(f"問{n} 真言宗を開いた僧は誰か。\nア 空海 イ 最澄 ウ 法然\n" for n in (1, 2, 3))
).questions


@pytest.fixture
def read(tmp_path):
    def read(text, name="key.txt", questions=QUESTIONS):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return read_key(tmp_path / name, questions, "paper.txt")

    return read


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("key.txt", "問1 イ\n問2 ア\n問3 ウ"),
        (
            "key.txt",
            "2学期期末テスト　解答\n\n問１：イ（2点）\n問３　正解　ウ　法然は浄土宗を開いた。\n問２．ア",
        ),
        ("key.txt", "問1イ　問2ア　問3ウ"),
        ("key.txt", "(1)イ (2)ア (3)ウ"),
        ("key.txt", "1 2\n2 1\n3 3"),
        ("key.txt", "1,2\n2,1\n3,3"),
        ("key.txt", "1. ②\n2. ①\n3. ③"),
        ("key.txt", "イ\nア\nウ"),
        ("key.txt", "2\n1\n3"),
        ("key.txt", "2 1 3"),
        ("key.txt", "イ、ア、ウ"),
        ("key.txt", "問題\t1\t2\t3\n正解\tイ\tア\tウ"),
        ("key.md", "| 問 | 正解 |\n|---|---|\n| 1 | イ |\n| 2 | ア |\n| 3 | ウ |"),
        ("key.csv", "解答一覧\n問題番号,正解,配点\n1,イ,2\n2,ア,2\n3,ウ,4"),
        ("key.csv", "question;answer\n問1;最澄\n問2;空海\n問3;法然"),
        ("key.csv", "1,2\n2,1\n3,3"),
        ("key.csv", "問1,問2,問3\nイ,ア,ウ"),
        (
            "key.jsonl",
            '{"question": "問1", "answer": 2}\n{"number": 2, "answer": "ア"}\n{"id": 3, "answer": 3}',
        ),
        ("key.json", '{"問1": 2, "2": "ア", "問3": 3}'),
        (
            "key.json",
            '[{"question": 1, "answer": 2}, {"question": 2, "answer": 1}, {"question": 3, "answer": 3}]',
        ),
        ("key.json", "[2, 1, 3]"),
    ],
)
def test_a_key_however_it_is_kept(read, name, text):
    assert read(text, name) == [1, 0, 2]


def test_a_key_may_leave_questions_out_and_serve_several_papers(read):
    assert read("paper,number,answer\nother.txt,1,1\npaper.txt,2,3", "key.csv") == [None, 2, None]


@pytest.mark.parametrize(
    "text",
    [
        (example_dir() / "exam-key.txt").read_text(encoding="utf-8"),
        "第1問 問1 ③ 問2 ② 問3 ③\n第2問 問1 イ 問2 イ 問3 ウ 問4 ア",
        "問1 ③\n問2 ②\n問3 ③\n問1 イ\n問2 イ\n問3 ウ\n問4 ア",
        "1 3\n2 2\n3 3\n4 2\n5 2\n6 3\n7 1",
    ],
)
def test_numbers_that_start_again(read, paper, text):
    assert read(text, questions=paper.questions) == [2, 1, 2, 1, 1, 2, 0]


def test_a_number_that_fits_two_questions(read, paper):
    with pytest.raises(InputError, match="several questions are 問1; write 第１問 問１"):
        read("問1 ③", questions=paper.questions)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no answers found"),
        ("問1 エ", "its choices are ア イ ウ"),
        ("問9 ア", "問9 is not in the paper"),
        ("問1 ア\n問1 イ", "問1 has two answers"),
        ("ア\nイ", "2 answers for 3 questions"),
        ("問1 ア・イ\n問2 ア", "問1 is ア・イ"),
    ],
)
def test_a_key_that_does_not_fit(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_a_part_holds_for_the_empty_cells_under_it(read, paper):
    key = read("大問,問,正解\n1.0,1,3\n,2,2\n2,1,イ\n,4,ア", "key.csv", paper.questions)
    assert key == [2, 1, None, 1, None, None, 0]
