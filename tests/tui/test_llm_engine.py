async def test_who_decided_and_a_failure_are_shown(start, chat, one_reader):
    chat.reply = lambda question: (401, b"", {}) if "銀閣" in question["claim"] else {}
    async with start(engine="llm") as user:
        await user.enter("足利義満は金閣を建てた。")
        await user.sees("UNKNOWN", "by the language model")
        await user.enter("足利義満は銀閣を建てた。")
        await user.sees("! the language model's server refused the key")


async def test_the_engine_without_its_settings(start):
    async with start(engine="llm") as user:
        await user.enter("足利義満は金閣を建てた。")
        await user.sees("the llm engine needs")
