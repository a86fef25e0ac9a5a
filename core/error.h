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
        Empty,
        NotText,
        StraySymbol, ///< text: the symbol
        UnevenSpacing,
        RaggedRow, ///< found and expected: cells
        SeveralBoards,
        StripOrSquare, ///< size: the square
        WrongSize,     ///< size: what was found; expectedSize
        TooManyCells,
        BadJson, ///< text: the parser's reason
        NotSavedGame,
        NewerVersion, ///< found and expected: versions
        MissingField, ///< text: the field
        BadField,     ///< text: the field
        BadRow,       ///< text: the field; found: the row; expected: its cells
        BadMove,      ///< found: the move's number
        UnsupportedRules,
        ParImpossible, ///< found: the par; expected: the limit; size
        ParNotFound,   ///< found: the par; size
    };

    Kind kind;
    /// Counted from 1; 0 where the error has no place.
    int line = 0;
    int column = 0;
    QString text;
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
    const Error &error() const { return std::get<Error>(m_content); }

private:
    std::variant<T, Error> m_content;
};

} // namespace lightsout
