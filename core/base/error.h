#pragma once

#include <QCoreApplication>

#include <utility>
#include <variant>

namespace lightsout {

/// Why something could not be read, written or made.
struct Error
{
    /// An error has a kind of its own only where a caller treats it differently.
    enum class Kind {
        Other,
        CannotRead,
        CannotWrite,
        /// The new file was written, but could not take the old one's place.
        CannotReplace,
        IsFolder,
        FolderNotWritable,
        FileTooLarge,
        NewerVersion,
        NoBoard,
        IsPack,
        /// A line or a field is neither understood nor surely harmless.
        Unread,
        /// The input ends inside brackets, or is not valid JSON.
        Incomplete,
        WrongSize,
        CannotBeOn,
        HasOwnRules,
        ParImpossible,
        ParNotFound,
    };

    /// One or two translated sentences of plain text that name the cause.
    QString message;
    Kind kind = Kind::Other;
    /// Counted from 1; 0 where the error has no place.
    int line = 0;
    int column = 0;
};

/// The translation context of every error's message.
struct Errors
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::Errors)
};

/// The message, after the line and the column if the error has them.
inline QString describe(const Error &error)
{
    if (error.column > 0) {
        return Errors::tr("At line %1, column %2: %3")
            .arg(error.line)
            .arg(error.column)
            .arg(error.message);
    }
    return error.line > 0 ? Errors::tr("At line %1: %2").arg(error.line).arg(error.message)
                          : error.message;
}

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
