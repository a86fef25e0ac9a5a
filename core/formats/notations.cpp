#include "core/formats/notations.h"

#include "core/parse/questions.h"
#include "core/parse/titles.h"

#include <QRegularExpression>

namespace lightsout {

namespace {

using parse::Statements;
using parse::Text;
using parse::Token;

/// "graph" or "digraph", if the text starts as a graph does. A list in C has a brace there too.
Text graphKeywordIn(Text text)
{
    static const QRegularExpression start(
        R"(^(?:\s|```\w*|//[^\r\n]*|#[^\r\n]*|/\*.*?\*/)*+(?:strict\s+)?((?:di)?graph)\b\s*(?:"[^"]*"|\w+)?\s*\{(?!\s*[{\d]+\s*[,}]))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    text = text.substr(0, parse::judgedLength);
    const auto head =
        start.match(parse::holdsAnyOf(text, u"{") ? parse::stringOf(text) : QString());
    return head.hasMatch() ? text.substr(head.capturedStart(1), head.capturedLength(1)) : Text();
}

/// Removes the next token of a graph, and the comments, fences and attributes before it.
Token takeGraphToken(Text &text, Statements &found)
{
    for (text = parse::trimmed(text); parse::holdsAnyOf(text.substr(0, 1), u"#/[`");
         text = parse::trimmed(text)) {
        const Text start = text;
        if (start.starts_with(u"/*")) {
            text.remove_prefix(std::min(start.find(u"*/"), start.size() - 2) + 2);
        } else if (start.starts_with('[')) {
            while (!text.empty() && !parse::takeToken(text).is(u"]"))
                continue;
        } else {
            parse::takeLine(text);
        }
        if (!start.starts_with('`'))
            found.skipped.push_back({parse::between(start, text)});
    }
    return parse::takeToken(text);
}

Statements machineStatements(Text machine)
{
    using parse::Key;
    const Text goal = machine.substr(1, machine.find(']') - 1);
    Statements found{
        .settings = {{Key::Shape, {.line = machine, .key = Key::Shape, .value = u"levers"}}},
        .start = {.line = machine, .word = u"off"},
        .goal = {.line = machine},
        .statement = machine};
    found.goal.rows.add(goal);
    while (found.lightNames.size() < std::min<qsizetype>(std::ssize(goal), maxCells + 1))
        found.lightNames << QString::number(found.lightNames.size());

    for (Text rest = parse::trimmed(machine.substr(goal.size() + 2)); !rest.empty();) {
        const std::size_t end = rest.find(rest.front() == '(' ? ')' : '}');
        const Text inside = rest.substr(1, end - 1);
        if (end != Text::npos && rest.front() == '{')
            found.skipped.push_back({rest.substr(0, end + 1)});
        else if (end != Text::npos && rest.front() == '('
                 && parse::holdsOnly(inside, u"0123456789, \t"))
            found.buttons.push_back({QString::number(found.buttons.size() + 1), inside});
        else
            parse::refuse(rest,
                          {Errors::tr("Write such a puzzle as “[.##.] (3) (1,3) (2)”: the goal, "
                                      "and then the lights of each button.")});
        rest = parse::trimmed(rest.substr(end + 1));
    }
    return found;
}

} // namespace

bool startsGraphviz(Text text)
{
    return !graphKeywordIn(text).empty();
}

std::optional<Statements> readGraphviz(Text text)
{
    Statements found{.statement = graphKeywordIn(text)};
    if (found.statement.empty())
        return std::nullopt;
    if (!parse::equalsIgnoringCase(found.statement, u"graph"))
        parse::refuse(found.statement,
                      {Errors::tr("This graph is directed. Only an undirected one is a network; "
                                  "for others, write each button as “A: A B”.")});
    while (!text.empty() && !takeGraphToken(text, found).is(u"{"))
        continue;

    // An edge may lead to several nodes between braces.
    Token node;
    bool isInGroup = false;
    Token token = takeGraphToken(text, found);
    for (; isInGroup || !token.is(u"}"); token = takeGraphToken(text, found)) {
        const Token next = parse::firstToken(text);
        if (token.isAnyOf(u";,}") || token.is(u"node") || token.is(u"edge") || token.is(u"graph")) {
            isInGroup = isInGroup && !token.is(u"}");
            node = isInGroup ? node : Token();
        } else if (token.isName() && next.is(u"=")) {
            parse::takeToken(text);
            found.skipped.push_back({parse::spanOf(token, parse::takeToken(text))});
        } else if (token.isName() && !token.is(u"subgraph")) {
            node = isInGroup ? node : token;
            found.edges.push_back({node.bare(), token.bare()});
        } else if (!token.is(u"--") || !node.isName() || isInGroup) {
            break;
        } else if (next.isName()) {
            found.edges.push_back({node.bare(), next.bare()});
        } else {
            isInGroup = takeGraphToken(text, found).is(u"{");
            if (!isInGroup)
                break;
        }
    }
    if (token.kind == Token::End)
        throw parse::cutShort(found.statement);
    if (token.is(u"}"))
        token = takeGraphToken(text, found);
    if (token.kind != Token::End || found.edges.empty())
        parse::refuse(
            token.text,
            {Errors::tr(
                "This part of the graph was not understood. Write each edge as “a -- b”.")});
    return found;
}

bool isMachine(Text line)
{
    static const QRegularExpression form(R"(^\[(?:[.#]{2,}\]\s*\(|[.#]\].*\{))");
    line = parse::trimmed(line);
    return line.starts_with('[')
           && parse::stringOf(line.substr(0, parse::judgedLength)).contains(form);
}

std::optional<Statements> readMachine(Text text, const ReadOptions &options)
{
    std::vector<Text> machines;
    std::vector<parse::Skipped> others;
    while (!text.empty()) {
        const Text line = parse::trimmed(parse::takeLine(text));
        if (isMachine(line))
            machines.push_back(line);
        else if (line.empty() || parse::isMarkup(line))
            continue;
        else if (parse::withoutComment(line).empty() || parse::isTitle(line))
            others.push_back({line});
        else if (machines.empty() && parse::isRow(line))
            return std::nullopt;
        else
            others.push_back({line, parse::notUnderstood().message});
        parse::checkLineCount(machines.size() + others.size());
    }
    if (machines.empty())
        return std::nullopt;
    if (machines.size() > 1 && !options.board)
        throw parse::asking(questions::whichBoard(options, int(machines.size())));
    if (options.board >= std::ssize(machines))
        throw parse::Refusal{noBoard()};
    Statements found = machineStatements(machines[options.board.value_or(0)]);
    found.skipped.insert(found.skipped.end(), others.begin(), others.end());
    return found;
}

} // namespace lightsout
