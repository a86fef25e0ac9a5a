#include "core/parse/questions.h"

#include "core/board/naming.h"
#include "core/board/sizes.h"

#include <QStringList>

namespace lightsout::questions {

namespace {

struct Questions
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::Questions)
};

/// Returns the new choice's options, to be filled in.
ReadOptions &addChoice(Question &question, const QString &label, const ReadOptions &options)
{
    question.choices.push_back({label, options});
    return question.choices.back().options;
}

QString sizeOptions(const std::vector<Size> &sizes)
{
    QString text;
    for (const Size size : sizes) {
        const QString option = QString("--size %1x%2").arg(size.width).arg(size.height);
        text = text.isEmpty() ? option : Questions::tr("%1 or %2").arg(text, option);
    }
    return text;
}

/// A question with one choice for each size. A label's %1 stands for that size.
Question whichSize(const ReadOptions &options, const QString &cause, const std::vector<Size> &sizes,
                   const QStringList &labels = {})
{
    Question question{{cause}, {}, Questions::tr("Choose with %1.").arg(sizeOptions(sizes))};
    for (const Size size : sizes) {
        const QString label = labels.value(std::ssize(question.choices), "%1");
        addChoice(question, label.arg(sizeText(size)), options).size = size;
    }
    return question;
}

} // namespace

QString startAndGoalAdvice()
{
    return Questions::tr("For a start and a goal, write the line “start:” above the one, and "
                         "“goal:” above the other.");
}

Question whichIsOn(const ReadOptions &options, const QString &symbol, const QString &other)
{
    Question question;
    addChoice(question, Questions::tr("“%1” is on").arg(symbol), options).on = symbol;
    if (other.isEmpty()) {
        question.cause = {
            Questions::tr("“%1” is on for some people, and off for others.").arg(symbol)};
        question.advice =
            Questions::tr("Name the symbol that is on with --on, such as --on %1.").arg(symbol);
        addChoice(question, Questions::tr("“%1” is off").arg(symbol), options).on = "1";
    } else {
        question.cause = {
            Questions::tr("Either “%1” or “%2” could be the one that is on.").arg(symbol, other)};
        question.advice = Questions::tr("Choose with --on '%1' or --on '%2'.").arg(symbol, other);
        addChoice(question, Questions::tr("“%1” is on").arg(other), options).on = other;
    }
    return question;
}

Question fromZeroOrOne(const ReadOptions &options, int states)
{
    Question question{
        {Questions::tr("No plate is at 0, and the goal is the middle only if the positions count "
                       "from 1. Where do they start?")},
        {},
        Questions::tr("List them, as in “states: %1” or “states: %2”.")
            .arg(countingFrom(1, states).join(u' '), countingFrom(0, states).join(u' '))};
    addChoice(question, Questions::tr("From 1 to %L1").arg(states), options).rules.stateNames =
        countingFrom(1, states);
    addChoice(question, Questions::tr("From 0 to %L1").arg(states - 1), options).countsFromZero =
        true;
    return question;
}

Question howManyStates(const ReadOptions &options, int highestDigit, bool hasNoZero)
{
    Question question{
        {Questions::tr(
             "The digit %L1 means that a light has more than two states, but not how many.")
             .arg(highestDigit)},
        {},
        Questions::tr(
            "Give their number with --states, or use --states 2 if such digits are only labels.")};
    if (hasNoZero) {
        RuleChoice &rules =
            addChoice(question, Questions::tr("From 1 to %L1").arg(highestDigit), options).rules;
        rules.states = highestDigit;
        rules.stateNames = countingFrom(1, highestDigit);
    }
    for (int states = highestDigit + 1; states <= maxDigitStates; ++states)
        addChoice(question, Questions::tr("%Ln state(s)", nullptr, states), options).rules.states =
            states;
    addChoice(question, Questions::tr("They are labels"), options).rules.states = 2;
    return question;
}

Question stripOrSquare(const ReadOptions &options, Size square)
{
    const Size strip{int(square.cellCount()), 1};
    Question question =
        whichSize(options,
                  Questions::tr("A single row of %L1 lights could be a strip, or a %2 square.")
                      .arg(strip.width)
                      .arg(sizeText(square)),
                  {strip, square}, {Questions::tr("%1 strip"), Questions::tr("%1 square")});
    std::ranges::reverse(question.choices); // The square is the likelier one.
    return question;
}

Question darkOrPadding(const ReadOptions &options, const std::vector<Size> &sizes)
{
    return whichSize(options,
                     Questions::tr("The empty rows or columns could be dark lights, or only "
                                   "padding, such as a margin or the empty head of a table."),
                     sizes);
}

Question darkOrUnderline(const ReadOptions &options, Size withRow)
{
    return whichSize(options, Questions::tr("This could be the title's underline, or a dark row."),
                     {{withRow.width, withRow.height - 1}, withRow});
}

Question darkOrGap(const ReadOptions &options, Size withColumn)
{
    Question question = whichSize(
        options,
        Questions::tr(
            "An empty column runs through this. It could be dark, or separate two boards."),
        {withColumn});
    question.advice =
        startAndGoalAdvice() + u' '
        + Questions::tr("If the column is dark, give %1.").arg(sizeOptions({withColumn}));
    return question;
}

Question decimalsOrRows(const ReadOptions &options, int numbers)
{
    return whichSize(
        options,
        Questions::tr(
            "This could be one row of numbers with decimal commas, or several rows of two lights."),
        {{numbers, 1}, {2, numbers}});
}

Question whichBoard(const ReadOptions &options, int count)
{
    Question question{{Questions::tr("It holds %Ln board(s).", nullptr, count)},
                      {},
                      Questions::tr("For separate puzzles use solve --each."),
                      count};
    for (int index = 0; index < std::min(count, maxOfferedBoards); ++index)
        addChoice(question, Questions::tr("Board %L1 of %L2").arg(index + 1).arg(count), options)
            .board = index;
    return question;
}

Question oneOrSeveral(const ReadOptions &options, int count, const std::vector<Size> &sizes,
                      bool areTwins)
{
    Question question = whichBoard(options, count);
    question.cause = {Questions::tr(
        "From here on this could be a goal, a second puzzle, or more of the same board.")};
    question.advice =
        startAndGoalAdvice() + u' ' + question.advice + u' '
        + Questions::tr("If it is all one board, write out every row, with nothing between them.");
    for (const Size size : sizes)
        addChoice(question, Questions::tr("One %1 board").arg(sizeText(size)), options).size = size;
    if (areTwins) {
        ReadOptions both = question.choices.front().options;
        both.secondIsGoal = true;
        question.choices.insert(question.choices.begin(),
                                {Questions::tr("A start and its goal"), both});
    }
    return question;
}

std::optional<Question> aboutUnread(const std::vector<PassedOver> &parts,
                                    const ReadOptions &options)
{
    Question question;
    ReadOptions &allTitles = addChoice(question, Questions::tr("It is only a title"), options);
    allTitles.ignoresUnread = true;
    std::ranges::copy_if(parts, std::back_inserter(question.unread), [&](const PassedOver &part) {
        return !part.whyUnread.isEmpty() && !options.ignoresUnread
               && !options.titles.contains(part.text);
    });
    if (question.unread.empty())
        return std::nullopt;
    const PassedOver &first = question.unread.front();
    question.cause = {first.whyUnread, Error::Kind::Unread, first.line};
    question.advice =
        Questions::tr("If it says nothing of the puzzle, take it away or add --ignore-unread.");
    return question;
}

Question ownLight(const ReadOptions &options)
{
    Question question{
        {Questions::tr("No button lists its own light. Does a press change that one too?")},
        {},
        Questions::tr("Add the line “self: yes” or “self: no”.")};
    addChoice(question, Questions::tr("It changes its own light too"), options).changesItself =
        true;
    addChoice(question, Questions::tr("Only the lights listed"), options).changesItself = false;
    return question;
}

Question rowsOrBoards(const ReadOptions &options, Size asOneBoard)
{
    return whichSize(options,
                     Questions::tr("These lines could be the rows of one board, or a board each."),
                     {asOneBoard, {asOneBoard.width, 1}});
}

} // namespace lightsout::questions
