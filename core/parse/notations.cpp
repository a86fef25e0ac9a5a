#include "core/parse/notations.h"

#include "core/board/sizes.h"
#include "core/parse/prose.h"
#include "core/parse/questions.h"
#include "core/parse/refusal.h"

#include <QRegularExpression>

namespace lightsout::parse {

namespace {

class GraphReader
{
public:
    explicit GraphReader(const QString &text)
    {
        static const QRegularExpression token(
            R"((//[^\r\n]*|#[^\r\n]*|/\*.*?\*/|\[(?:"[^"]*"|[^]"])*+\])|"[^"]*"|--|->|[\w.]+|(\r\n|\r|\n)|\S)",
            QRegularExpression::DotMatchesEverythingOption
                | QRegularExpression::UseUnicodePropertiesOption);
        constexpr std::size_t mostTokens = 1'000'000;
        int line = 1;
        for (const QRegularExpressionMatch &match : token.globalMatch(text)) {
            if (match.hasCaptured(1))
                m_found.passedOver.push_back(passedOver(textOf(match.captured()), line));
            else if (!match.hasCaptured(2))
                m_tokens.push_back({match.captured(), line});
            line += match.hasCaptured(2) ? 1 : int(match.capturedView().count(u'\n'));
            if (m_tokens.size() + m_found.passedOver.size() > mostTokens)
                Phrase{{}, line}.refuse(tooLarge(0));
        }
        m_tokens.push_back({{}, m_tokens.empty() ? 1 : m_tokens.back().line});
    }

    Statements read()
    {
        m_found.firstLine = next().line;
        skip("strict");
        if (!skip("graph"))
            next().refuse(Errors::tr("This graph is directed. Only an undirected one is a network; "
                                     "for others, write each button as “A: A B”."));
        if (next().text != "{")
            takeName();
        expect("{");
        while (!skip("}"))
            readStatement();
        expect({});
        if (m_found.edges.empty())
            next().refuse(noBoard());
        return std::move(m_found);
    }

private:
    const Phrase &next() const { return m_tokens[std::min(m_taken, m_tokens.size() - 1)]; }

    bool skip(const QString &word)
    {
        const bool found = next().text.compare(word, Qt::CaseInsensitive) == 0;
        m_taken += found ? 1 : 0;
        return found;
    }

    [[noreturn]] void refuseNext() const
    {
        next().refuse(
            next().text.isEmpty()
                ? Errors::tr("What opens here is never closed. The text may have been cut short.")
                : Errors::tr(
                      "This part of the graph was not understood. Write each edge as “a -- b”."));
    }

    void expect(const QString &word)
    {
        if (!skip(word))
            refuseNext();
    }

    Phrase takeName()
    {
        Phrase name = next();
        static const QRegularExpression form(R"(^(?!subgraph$)(?:\w|".))",
                                             QRegularExpression::CaseInsensitiveOption
                                                 | QRegularExpression::UseUnicodePropertiesOption);
        if (!name.text.contains(form))
            refuseNext();
        ++m_taken;
        name.text.remove(u'"');
        return name;
    }

    /// One node, or several between braces.
    std::vector<Phrase> takeNodes()
    {
        if (!skip("{"))
            return {takeName()};
        std::vector<Phrase> nodes;
        while (!skip("}")) {
            if (!skip(",") && !skip(";"))
                nodes.push_back(takeName());
            if (std::ssize(nodes) > maxNodes)
                refuseNext();
        }
        return nodes;
    }

    void readStatement()
    {
        if (skip(";") || skip(",") || skip("node") || skip("edge") || skip("graph"))
            return;
        std::vector<Phrase> from = takeNodes();
        if (!from.empty() && skip("=")) {
            m_found.passedOver.push_back(
                {from.front().text + u'=' + takeName().text, from.front().line});
            return;
        }
        for (const Phrase &node : from)
            m_found.edges.push_back({node.text, node});
        while (skip("--")) {
            const std::vector<Phrase> to = takeNodes();
            for (const Phrase &a : std::exchange(from, to)) {
                for (const Phrase &b : to)
                    m_found.edges.push_back({a.text, b});
            }
        }
    }

    std::vector<Phrase> m_tokens;
    std::size_t m_taken = 0;
    Statements m_found;
};

Statements machineStatements(const Phrase &machine)
{
    static const QRegularExpression part(R"(\[([.#]+)\]|\(([\d,\s]*)\)|\{[^}]*\}|(\S))");
    const auto phrase = [&](const QString &text) { return Phrase{text, machine.line}; };
    Statements found{.settings = {{"shape", phrase("levers")}}, .firstLine = machine.line};
    for (const QRegularExpressionMatch &match : part.globalMatch(machine.text)) {
        if (match.hasCaptured(3) || (match.hasCaptured(1) && found.goal.rows)) {
            machine.refuse(Errors::tr("Write such a puzzle as “[.##.] (3) (1,3) (2)”: the goal, "
                                      "and then the lights of each button."));
        } else if (match.hasCaptured(1)) {
            QStringList lights;
            while (lights.size() < std::min<qsizetype>(match.capturedLength(1), maxCells + 1))
                lights << u'"' + QString::number(lights.size()) + u'"';
            found.settings["lights"] = phrase(lights.join(u' '));
            found.start.rows = phrase(QString(lights.size(), u'0'));
            found.goal.rows = phrase(match.captured(1).replace(u'.', u'0').replace(u'#', u'1'));
        } else if (match.hasCaptured(2)) {
            found.buttons.push_back(
                {QString::number(found.buttons.size() + 1), phrase(match.captured(2))});
        } else {
            found.passedOver.push_back(passedOver(textOf(match.captured()), machine.line));
        }
    }
    return found;
}

} // namespace

std::optional<Statements> readGraphviz(Text text)
{
    static const QRegularExpression start(
        R"(^(?:\s|//[^\r\n]*|#[^\r\n]*|/\*.*?\*/)*+(?:strict\s+)?(?:di)?graph\b\s*(?:"[^"]*"|\w+)?\s*\{(?!\s*[{\d]+\s*[,}]))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    const Text beginning = text.substr(0, judgedLength);
    if (beginning.find('{') == Text::npos || !stringOf(beginning).contains(start))
        return std::nullopt;
    return GraphReader(stringOf(text)).read();
}

bool isMachine(Text line)
{
    static const QRegularExpression form(R"(^\[(?:[.#]{2,}\]\s*\(|[.#]\].*\{))");
    line = trimmed(line);
    return line.starts_with('[') && stringOf(line.substr(0, judgedLength)).contains(form);
}

std::optional<Statements> readMachine(Text text, const ReadOptions &options)
{
    std::vector<Phrase> machines;
    std::vector<PassedOver> titles;
    for (int number = 1; !text.empty(); ++number) {
        const Text line = trimmed(takeLine(text));
        if (isMachine(line))
            machines.push_back({stringOf(line), number});
        else if (isProse(line) && !statesRule(withoutComment(line), 2))
            titles.push_back(passedOver(line, number));
        else if (!line.empty() && machines.empty())
            return std::nullopt;
        else if (!line.empty())
            Phrase{{}, number}.refuse(notUnderstood());
    }
    if (machines.empty())
        return std::nullopt;
    if (machines.size() > 1 && !options.board)
        throw asking(questions::whichBoard(options, int(machines.size())));
    if (options.board >= std::ssize(machines))
        throw Refusal{noBoard()};
    Statements found = machineStatements(machines[options.board.value_or(0)]);
    found.passedOver.insert(found.passedOver.begin(), titles.begin(), titles.end());
    return found;
}

} // namespace lightsout::parse
