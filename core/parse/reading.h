#pragma once

#include "core/base/error.h"
#include "core/board/presets.h"
#include "core/levels/catalogue.h"

#include <QString>

#include <optional>
#include <vector>

namespace lightsout {

/// What a user can say about a board that does not say it itself.
struct ReadOptions
{
    /// Settles a board that could be read in two sizes. Any other size is then an error.
    std::optional<Size> size;
    /// The symbol that stands for a light that is on.
    QString on;
    /// Which of several boards to take, counted from 0.
    std::optional<int> board;
    /// Of two boards, the second is the goal of the first.
    bool secondIsGoal = false;
    /// Unread lines and fields are passed over: all of them, or those with these texts.
    bool ignoresUnread = false;
    QStringList titles;
    /// For a format without rules. One that has its own must agree with them.
    RuleChoice rules;
    /// How long a side may be under classic rules, where a board has more than maxCells.
    int longestSide = 0;
    /// For a description: whether a button changes its own light without saying so.
    std::optional<bool> changesItself;
    /// The positions of a lock are known to count from 0.
    bool countsFromZero = false;
    /// The board is a goal, in which a light may be a question mark.
    bool isGoal = false;
    /// The board has one light, so "10" is a number and not two lights.
    bool isOneLight = false;
    /// A single row is never a flattened square.
    bool rowIsStrip = false;
    /// Without it, a saved level opens as a free game.
    SharedCatalogue catalogue;
};

/// A part of the input that had no effect on what was read. The user is always told of it.
struct PassedOver
{
    /// The start of the text, or the name of a JSON field.
    QString text;
    /// Counted from 1; 0 where it is not known.
    int line = 0;
    bool isField = false;
    /// Empty for a title, a comment or a harmless field. Anything else could change the puzzle, so
    /// there is no answer until the user lets it pass.
    QString whyUnread;
};

/// What the user has to settle about input that can be read in more than one way.
struct Question
{
    struct Choice
    {
        QString label;
        /// The options to read the input with again.
        ReadOptions options;
    };

    /// What is unclear, and where.
    Error cause;
    std::vector<Choice> choices;
    /// How to answer on the command line.
    QString advice;
    /// How many boards the input holds, if the question is which one to take.
    int boardCount = 0;
    /// The lines or fields, if the question is whether those are only titles.
    std::vector<PassedOver> unread;
};

/// What reading gives: a value, a question, or an error. A question also counts as an error, for
/// callers that have nobody to ask.
template <typename T>
class [[nodiscard]] Reading : public Result<T>
{
public:
    using Result<T>::Result;
    Reading(Question question) : Result<T>(question.cause), m_question(std::move(question)) {}

    const std::optional<Question> &question() const { return m_question; }

    /// The same question or error, for a part of an input that has this many lines before it.
    Reading movedDown(int lines) const
    {
        Question moved = m_question.value_or(Question{this->error()});
        moved.cause.line += moved.cause.line > 0 ? lines : 0;
        for (PassedOver &part : moved.unread)
            part.line += part.line > 0 ? lines : 0;
        return m_question ? Reading(moved) : Reading(moved.cause);
    }

private:
    std::optional<Question> m_question;
};

inline Error hasOwnRules()
{
    return {Errors::tr("It has rules of its own, and they are not the ones that were asked for."),
            Error::Kind::HasOwnRules};
}

inline Error noBoard()
{
    return {Errors::tr("It is empty: there is no board in it."), Error::Kind::NoBoard};
}

} // namespace lightsout
