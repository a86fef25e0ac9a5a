#include "core/parse/refusal.h"

#include <algorithm>

namespace lightsout::parse {

namespace {

/// The line that holds the place, and its number.
std::pair<Text, int> findLine(const char16_t *place, Text input)
{
    for (int number = 1;; ++number) {
        const Text line = takeLine(input);
        if (place < input.data() || input.empty())
            return {line, number};
    }
}

Refusal notALight(const QString &quoted, Text place)
{
    return {{Errors::tr("%1 is not a light. Write a board with 0 and 1, or with two symbols such "
                        "as X and a full stop.")
                 .arg(quoted)},
            place.data(),
            true};
}

} // namespace

void Refusal::locateIn(Text input)
{
    if (!place)
        return;
    auto [line, number] = findLine(place, input);
    error.line = number;
    error.column = 0;
    if (namesColumn) {
        for (; !line.empty() && line.data() <= place; takeCharacter(line))
            ++error.column;
    }
    if (question)
        question->cause = error;
}

void refuse(Text place, const Error &error)
{
    throw Refusal{error, place.data()};
}

Refusal asking(Question question, const char16_t *place)
{
    return {.error = question.cause,
            .place = place,
            .fault = Refusal::Fault::Ambiguous,
            .question = std::move(question)};
}

Refusal strayAt(Text text)
{
    // A character that would not show, or would act on a terminal, is named by its number.
    const char32_t code = firstCharacter(text);
    const QString symbol = QChar::isPrint(code) && code != QChar::ReplacementCharacter
                               ? Errors::tr("“%1”").arg(QString::fromUcs4(&code, 1))
                               : "U+" + QString::number(code, 16).toUpper().rightJustified(4, u'0');
    return notALight(symbol, text);
}

Error notUnderstood()
{
    return {Errors::tr(
        "This line was not understood, and could change the puzzle. In its place, write a "
        "rule as “pattern: square” (all eight neighbours), “wrap: yes”, “states: 3” or "
        "“A toggles 1, 3”, and a goal as “goal: on”.")};
}

QString statesOfEachLight()
{
    return Errors::tr("A different number of states for each light is not supported.");
}

QString limitOnPresses()
{
    return Errors::tr("A limit on presses is not supported. Without it you get the fewest that "
                      "there are in all.");
}

QString permutingMoves()
{
    return Errors::tr("Moves that swap or permute pieces are not supported. A press can only add "
                      "to lights, or set them.");
}

Error givenTwice(Text key)
{
    return {Errors::tr("“%1” is given twice.").arg(stringOf(key))};
}

Refusal cutShort(Text start)
{
    return {{Errors::tr("What opens here is never closed. The text may have been cut short."),
             Error::Kind::Incomplete},
            start.data(),
            true};
}

void checkLineCount(std::size_t lines)
{
    // Room for the largest board with a line drawn under every row.
    constexpr std::size_t maxLines = 250'000;
    if (lines > maxLines)
        throw Refusal{{Errors::tr("It has more lines than the limit of %L1.").arg(maxLines)}};
}

Refusal strayWord(Text word)
{
    return notALight(Errors::tr("“%1”").arg(stringOf(word)), word);
}

Refusal raggedRow(Text row, int width, int expected)
{
    return {.error = {Errors::tr("This row has %Ln light(s), but should have %L1 like the rest.",
                                 nullptr, width)
                          .arg(expected)},
            .place = row.data(),
            .fault = Refusal::Fault::RaggedRow,
            .rowWidth = width};
}

int lineOf(const char16_t *place, Text input)
{
    return findLine(place, input).second;
}

std::vector<PassedOver> passedOverIn(Text input, std::vector<Skipped> parts)
{
    constexpr std::size_t longestKept = 200;
    std::ranges::sort(parts, {}, [](const Skipped &part) { return part.text.data(); });
    std::vector<PassedOver> located;
    int line = 1;
    for (const auto &[text, whyUnread] : parts) {
        line += lineOf(text.data(), input) - 1;
        input.remove_prefix(between(input, text).size());
        located.push_back({stringOf(trimmed(text.substr(0, longestKept))), line, false, whyUnread});
    }
    return located;
}

} // namespace lightsout::parse
