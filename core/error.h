#pragma once

#include "core/board/grid.h"

#include <QString>

#include <utility>
#include <variant>

namespace lightsout {

/// Why something could not be read, written or made. describe() puts it into words.
struct Error
{
    enum class Kind {
        CannotRead,  ///< text: the system's reason
        CannotWrite, ///< text: the system's reason
        IsFolder,
        FolderNotWritable,
        Locked,
        FileTooLarge, ///< expected: the limit in megabytes
        TooLarge,     ///< expected: the longest side
        TooManyCells,
        TooManyLines, ///< expected: the limit
        TooManyMoves, ///< expected: the limit
        TooDeep,
        Empty,
        OnlyWords,
        NotText,
        Unclosed,
        EmptyRow,
        StraySymbol,  ///< text: the symbol
        MixedSymbols, ///< text: the odd one; otherText: the usual one
        RowAmongWords,
        UnevenSpacing,
        RaggedRow,    ///< found and expected: cells
        WrongHeader,  ///< size: of the rows; expectedSize: in the header
        WrongSize,    ///< size: what was found; expectedSize
        DigitTooHigh, ///< found: the digit; expected: the states
        CannotBeOn,   ///< text: the symbol that was named
        HasOwnRules,

        // Questions that an option can answer.
        SeveralBoards, ///< found: how many; size: as one board, if they can be one
        RowsOrBoards,  ///< size: as one board
        StripOrSquare, ///< size: the square
        EmptyHead,     ///< size: with it as a row
        WhichIsOn,     ///< text and otherText: the symbols, of which there may be only one
        HowManyStates, ///< found: the highest digit

        BadPicture,
        BadCode,
        BadFlip, ///< text: the part
        FlipSeed,
        NotFlip,
        BadJson, ///< text: the parser's reason
        TooMuchJson,
        NotSavedGame,
        NewerVersion, ///< found and expected: versions
        MissingField, ///< text: the field
        BadField,     ///< text: the field
        BadRow,       ///< text: the field; found: the row; expected: its cells
        BadMove,      ///< found: the move's number

        OnlyTwoStates, ///< text: the format
        TooLargeForFlip,
        TooLargeForText, ///< expected: the limit in megabytes
        ParImpossible,   ///< found: the par; expected: the limit; size
        ParNotFound,     ///< found: the par; size
    };

    Kind kind;
    /// Counted from 1; 0 where the error has no place.
    int line = 0;
    int column = 0;
    QString text;
    QString otherText;
    qint64 found = 0;
    qint64 expected = 0;
    Size size;
    Size expectedSize;
};

/// A value, or the reason why there is none.
template <typename T>
class [[nodiscard]] Result
{
public:
    Result(T value) : m_content(std::move(value)) {}
    Result(Error error) : m_content(std::move(error)) {}

    explicit operator bool() const { return std::holds_alternative<T>(m_content); }
    const T &operator*() const { return std::get<T>(m_content); }
    const T *operator->() const { return &**this; }
    /// Moves the value out.
    T take() { return std::get<T>(std::move(m_content)); }
    const Error &error() const { return std::get<Error>(m_content); }

private:
    std::variant<T, Error> m_content;
};

} // namespace lightsout
