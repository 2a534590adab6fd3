from fv import example_dir
from fv.tasks.labels import Ask
from fv.tasks.plans import plan_run


def test_a_typed_paper_gives_the_rows_that_are_claims_and_names_the_rest():
    plan = plan_run("exam", example_dir() / "exam.txt")
    assert [(one.id, one.ask) for one in plan.questions] == [("第1問問1", Ask.WRONG), ("第2問問1", Ask.RIGHT)]
    assert [row.id for row in plan.rows] == ["1", "2", "3", "4", "13", "14", "15", "16"]
    assert plan.rows[0].context.startswith("源頼朝について")
    assert plan.rows[5].t2 == "ルターは、1517年に九十五か条の論題を発表した。"
    assert ["`fv exam`" in bad.problem for bad in plan.bad_rows] == [True] * 4 + [False]


def test_a_tables_stem_is_read_as_a_papers(tmp_path):
    rows = [
        *("1,（　）は真言宗を開いた。,空海", "1,,最澄"),
        *("2,鎌倉時代の僧として誤っているものを選べ。,空海", "2,,法然"),
        *("3,誤っているものを選べ。,空海は唐に渡った。", "3,,法然は唐に渡った。"),
        *("4,年代順に並べたものを選べ。,壬申の乱→応仁の乱", "4,,応仁の乱→壬申の乱"),
        *("5,正誤の組合せとして正しいものを選べ。,Ｘ正 Ｙ正", "5,,Ｘ正 Ｙ誤"),
    ]
    (tmp_path / "exam.csv").write_text("\n".join(["question,stem,t2", *rows]), "utf-8")
    plan = plan_run("exam", tmp_path / "exam.csv")
    assert [one.ask for one in plan.questions] == [Ask.RIGHT, Ask.WRONG, Ask.WRONG]
    assert [row.t2 for row in plan.rows[1:3]] == ["最澄は真言宗を開いた。", "空海は、鎌倉時代の僧である。"]
    assert [bad.id for bad in plan.bad_rows] == ["7", "8", "9", "10"]
