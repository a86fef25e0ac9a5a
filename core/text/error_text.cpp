#include "core/text/error_text.h"

#include "core/text/wording.h"

#include <QCoreApplication>

namespace lightsout {
namespace {

struct Errors
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::Errors)
};

/// A symbol from a user's file. One that would not show, or would act on a terminal, is named.
QString symbolText(const QString &symbol)
{
    const char32_t code = symbol.toUcs4().value(0);
    if (QChar::isPrint(code) && code != QChar::ReplacementCharacter)
        return Errors::tr("“%1”").arg(symbol);
    return "U+" + QString::number(code, 16).toUpper().rightJustified(4, u'0');
}

QString cause(const Error &error)
{
    using enum Error::Kind;
    switch (error.kind) {
    case CannotRead:
        return Errors::tr("It cannot be read: %1.").arg(error.text);
    case CannotWrite:
        return Errors::tr("It cannot be written: %1.").arg(error.text);
    case IsFolder:
        return Errors::tr("It is a folder, not a file.");
    case FolderNotWritable:
        return Errors::tr(
            "Its folder cannot be written to. It may be read-only, or the disk full.");
    case Locked:
        return Errors::tr("Another copy of Lights Out is keeping it locked.");
    case ParImpossible:
        return Errors::tr(
                   "No %1 puzzle has par %L2. On that board, par is at least 1 and at most %L3.")
            .arg(sizeText(error.size))
            .arg(error.found)
            .arg(error.expected);
    case ParNotFound:
        return Errors::tr("A search found no %1 puzzle of par %L2. Such puzzles are rare, if "
                          "there are any: try a lower par.")
            .arg(sizeText(error.size))
            .arg(error.found);
    case FileTooLarge:
        return Errors::tr("It is larger than the limit of %L1 MB.").arg(error.expected);
    case Empty:
        return Errors::tr("It is empty: there is no board in it.");
    case OnlyWords:
        return Errors::tr("There are only words here, and no rows of lights such as 0 and 1.");
    case NotText:
        return Errors::tr("It is not text, and not a PBM picture. Other pictures cannot be read.");
    case TooLarge:
        return Errors::tr("The board is larger than the limit of %L1 a side.").arg(error.expected);
    case TooManyLines:
        return Errors::tr("It has more lines than the limit of %L1.").arg(error.expected);
    case TooManyMoves:
        return Errors::tr("It has more moves than the limit of %L1.").arg(error.expected);
    case TooDeep:
        return Errors::tr("The brackets are too deeply nested for a board.");
    case Unclosed:
        return Errors::tr("What opens here is never closed. The text may have been cut short.");
    case EmptyRow:
        return Errors::tr("This row has no lights in it.");
    case StraySymbol:
        return Errors::tr("%1 is not a light. Write a board with 0 and 1, or with two symbols such "
                          "as X and a full stop.")
            .arg(symbolText(error.text));
    case MixedSymbols:
        return Errors::tr(
                   "“%1” does not belong in a board that is written with “%2”. It may be a typo.")
            .arg(error.text, error.otherText);
    case RowAmongWords:
        return Errors::tr("This line could be words, or a row that has been mistyped. Correct it, "
                          "or take it away.");
    case WrongHeader:
        return Errors::tr("This reads as the size %1, but the rows below it make %2.")
            .arg(sizeText(error.expectedSize), sizeText(error.size));
    case DigitTooHigh:
        return Errors::tr("A light cannot be %L1 where there are %L2 states.")
            .arg(error.found)
            .arg(error.expected);
    case CannotBeOn:
        return Errors::tr(
                   "“%1” was named as the symbol that is on, but is not one of this board's two.")
            .arg(error.text);
    case HasOwnRules:
        return Errors::tr(
            "It has rules of its own, and they are not the ones that were asked for.");
    case RowsOrBoards:
        return Errors::tr("These lines could be the rows of one board, or a board each.");
    case EmptyHead:
        return Errors::tr("This could be the empty head of a table, or a dark row.");
    case WhichIsOn:
        return error.otherText.isEmpty()
                   ? Errors::tr("“%1” is on for some people, and off for others.").arg(error.text)
                   : Errors::tr("Either “%1” or “%2” could be the one that is on.")
                         .arg(error.text, error.otherText);
    case HowManyStates:
        return Errors::tr(
                   "The digit %L1 means that a light has more than two states, but not how many.")
            .arg(error.found);
    case BadPicture:
        return Errors::tr("The PBM picture is damaged: it is cut short, or does not match the size "
                          "in its header.");
    case BadCode:
        return Errors::tr("The share code has a typo, or a part of it is missing.");
    case BadFlip:
        return Errors::tr("The game from Flip is damaged or cut short, in its %1.").arg(error.text);
    case FlipSeed:
        return Errors::tr("This is one of Flip's random seeds, which only Flip can turn into a "
                          "board. In Flip, use Game → Specific and copy the game ID from there.");
    case NotFlip:
        return Errors::tr("It was saved by another of Simon Tatham's puzzles, not by Flip.");
    case TooMuchJson:
        return Errors::tr("The JSON holds more values than the limit of %L1.").arg(error.expected);
    case OnlyTwoStates:
        return Errors::tr(
                   "%1 can hold only two states and no holes, so it would get this board wrong.")
            .arg(error.text);
    case TooLargeForText:
        return Errors::tr(
                   "As text, this board would be larger than the limit of %L1 MB. Write it as PBM.")
            .arg(error.expected);
    case TooLargeForFlip:
        return Errors::tr("A game ID for Flip is written for at most %L1 lights.").arg(maxCells);
    case UnevenSpacing:
        return Errors::tr("The digits come in groups. Put a space between all the lights of a "
                          "row or between none, and start a new line for each row.");
    case RaggedRow:
        return Errors::tr("This row has %Ln light(s), but should have %L1 like the rest.", nullptr,
                          int(error.found))
            .arg(error.expected);
    case SeveralBoards:
        return error.size.cellCount() > 0
                   ? Errors::tr(
                         "From here on this could be more of the same board, or a second one.")
                   : Errors::tr(
                         "There seems to be more than one board, or else a row of another length.");
    case StripOrSquare:
        return Errors::tr("A single row of %L1 lights could be a strip, or a %2 square.")
            .arg(error.size.cellCount())
            .arg(sizeText(error.size));
    case WrongSize:
        return Errors::tr("The board is %1, but it should be %2.")
            .arg(sizeText(error.size), sizeText(error.expectedSize));
    case TooManyCells:
        return Errors::tr("The board is larger than the limit of %L1 lights.").arg(maxCells);
    case BadJson:
        return Errors::tr("The file is damaged or cut short (%1).").arg(error.text);
    case NotSavedGame:
        return Errors::tr("It is JSON, but not a saved game of Lights Out, and it has no “board”.");
    case NewerVersion:
        return Errors::tr("It was written by a newer Lights Out, in format version %1. This one "
                          "reads up to version %2.")
            .arg(error.found)
            .arg(error.expected);
    case MissingField:
        return Errors::tr("The file is damaged: “%1” is missing.").arg(error.text);
    case BadField:
        return Errors::tr("The file is damaged: “%1” has a value that it cannot have.")
            .arg(error.text);
    case BadRow:
        return Errors::
            tr("The file is damaged: row %L1 of “%2” should be %Ln digit(s) that suit the rules.",
               nullptr, int(error.expected))
                .arg(error.found)
                .arg(error.text);
    case BadMove:
        return Errors::tr("The file is damaged: move %L1 is not a button on this board.")
            .arg(error.found);
    }
    Q_UNREACHABLE();
}

} // namespace

QString describe(const Error &error)
{
    if (error.column > 0) {
        return Errors::tr("At line %1, column %2: %3")
            .arg(error.line)
            .arg(error.column)
            .arg(cause(error));
    }
    if (error.line > 0)
        return Errors::tr("At line %1: %2").arg(error.line).arg(cause(error));
    return cause(error);
}

} // namespace lightsout
