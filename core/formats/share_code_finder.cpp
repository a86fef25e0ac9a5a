#include "core/formats/json_fields.h"
#include "core/formats/share_code.h"
#include "core/parse/questions.h"
#include "core/parse/refusal.h"
#include "core/parse/titles.h"
#include "core/parse/words.h"

#include <QRegularExpression>

namespace lightsout {

namespace {

using parse::Text;

/// The sound code that a run of letters and hyphens starts with: words may follow after a hyphen.
Text soundCodeIn(Text run)
{
    constexpr int mostWordsAfter = 4;
    for (int words = 0; words <= mostWordsAfter; ++words) {
        if (isSoundShareCode(run))
            return run;
        run = run.substr(0, run.rfind('-'));
    }
    return {};
}

} // namespace

std::vector<Text> findShareCodes(Text text)
{
    // Since L is 1 and O is 0, a row of a board can start as a code does. It counts as one only if
    // its check letters fit, or if it is plainly meant as one: then a typo in it is reported.
    static const QRegularExpression start(
        R"((?<![A-Z0-9])(?:([LI]-?[O0]-?[1-9](?:-[A-Z0-9]|[01ILO]*[2-9A-HJKMNP-Z][A-Z0-9]{4}))|[LI1]-*[O0]-*[LI1](?=[-0-9]*[A-Z])))",
        QRegularExpression::CaseInsensitiveOption);
    constexpr Text codeCharacters =
        u"-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    constexpr std::size_t longestMessage = 4096;

    std::vector<Text> codes;
    for (std::size_t budget = longestMessage; budget > 0;) {
        const Text early = text.substr(0, budget);
        const auto match = start.match(parse::stringOf(early));
        if (!match.hasMatch())
            break;
        text.remove_prefix(match.capturedStart());
        const Text run = text.substr(0, text.find_first_not_of(codeCharacters));
        Text code = soundCodeIn(run);
        if (code.empty() && match.capturedLength(1) > 0)
            code = run;
        if (!code.empty())
            codes.push_back(code);
        const std::size_t taken = code.empty() ? run.size() : code.size();
        budget = code.empty()
                     ? budget - std::min<std::size_t>(budget, match.capturedStart() + taken)
                     : longestMessage;
        text.remove_prefix(taken);
    }
    return codes;
}

namespace {

QString unreadBesideCode()
{
    return Errors::tr("This line was not understood, and could change the puzzle. A share code "
                      "gives all the rules and the goal itself.");
}

/// The message around the codes. A line that holds a code is listed only if it is unread.
std::vector<PassedOver> messageAround(std::span<const Text> codes, const Text message)
{
    constexpr std::size_t mostListed = 10'000;
    std::vector<parse::Skipped> lines;
    for (Text text = message; !text.empty() && lines.size() < mostListed;) {
        const Text line = parse::trimmed(parse::takeLine(text));
        QString words = parse::stringOf(line);
        const bool hasCode = !codes.empty() && codes.front().data() < text.data();
        for (; !codes.empty() && codes.front().data() < text.data(); codes = codes.subspan(1))
            words.remove(parse::stringOf(codes.front()));
        const bool isBoard = !hasCode && parse::holdsAnyOf(line, u"01") && parse::isRow(line);
        if (!line.starts_with(u"# ")
            && (isBoard || parse::hasRole(parse::textOf(words), parse::Rule)))
            lines.push_back({line, unreadBesideCode()});
        else if (!hasCode && !line.empty() && !line.starts_with(u"```"))
            lines.push_back({line});
    }
    return parse::passedOverIn(message, lines);
}

} // namespace

Attempt readShareCodes(Text text, const ReadOptions &options)
{
    const std::vector<Text> codes = findShareCodes(text);
    if (codes.empty() || startsJsonObject(QStringView(text)))
        return std::nullopt;
    if (codes.size() > 1 && !options.board)
        return questions::whichBoard(options, int(codes.size()));
    if (options.board >= std::ssize(codes))
        return noBoard();
    Result<Puzzle> puzzle = readShareCode(codes[options.board.value_or(0)], options.longestSide);
    if (!puzzle)
        return puzzle.error();
    return LoadedGame{Game(puzzle.take()), messageAround(codes, text)};
}

} // namespace lightsout
