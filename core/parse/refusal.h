#pragma once

#include "core/parse/characters.h"
#include "core/parse/reading.h"

namespace lightsout::parse {

/// Thrown by a stage of reading that cannot go on.
struct Refusal
{
    /// What matters in choosing among the ways to take labels from a board.
    enum class Fault {
        Other,
        /// The rows are a sound rectangle, and only an option is missing.
        Ambiguous,
        TooLarge,
        WrongHeader,
        DigitTooHigh,
        RaggedRow,
    };

    Error error;
    /// The start of a view into the input.
    const char16_t *place = nullptr;
    bool namesColumn = false;
    Fault fault = Fault::Other;
    /// For RaggedRow: the cells of that row.
    int rowWidth = 0;
    std::optional<Question> question;

    /// Turns the place into a line and a column of the whole input.
    void locateIn(Text input);
};

/// Throws a Refusal that names the line of this part of the input.
[[noreturn]] void refuse(Text place, const Error &error);

Refusal asking(Question question, const char16_t *place = nullptr);
/// For the first character of this text.
Refusal strayAt(Text text);
/// For a whole word.
Refusal strayWord(Text word);
Refusal raggedRow(Text row, int width, int expected);
/// For a line that is neither understood nor a title.
Error notUnderstood();

// The rules that are not supported, each as a sentence.
QString statesOfEachLight();
QString limitOnPresses();
QString permutingMoves();
Error givenTwice(Text key);
/// For a bracket that is never closed.
Refusal cutShort(Text start);
/// Throws a Refusal past the limit, which bounds time and memory.
void checkLineCount(std::size_t lines);

/// The number of the line that the place is in, from 1.
int lineOf(const char16_t *place, Text input);

/// A part of the input that is left out. The fields are those of PassedOver.
struct Skipped
{
    Text text;
    QString whyUnread;
};

/// The parts in their order, with the numbers of their lines and the start of their texts.
std::vector<PassedOver> passedOverIn(Text input, std::vector<Skipped> parts);

} // namespace lightsout::parse
