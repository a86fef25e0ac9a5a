#include "core/formats/many_boards.h"

#include "core/formats/description.h"
#include "core/formats/flip.h"
#include "core/formats/notations.h"
#include "core/formats/pbm.h"
#include "core/formats/share_code.h"
#include "core/parse/questions.h"
#include "core/parse/refusal.h"
#include "core/parse/titles.h"

namespace lightsout {

namespace {

using parse::Text;

using Outcome = Reading<std::vector<PassedOver>>;

constexpr int linesLookedAt = 20;

/// Removes the lines up to the next blank one.
Text takeBlock(Text &text)
{
    const auto startsBlank = [](Text rest) {
        return parse::takeLine(rest).find_first_not_of(' ') == Text::npos;
    };
    while (!text.empty() && startsBlank(text))
        parse::takeLine(text);
    const Text start = text;
    while (!text.empty() && !startsBlank(text))
        parse::takeLine(text);
    return parse::between(start, text);
}

class ManyBoards
{
public:
    ManyBoards(Text input, const ReadOptions &options,
               const std::function<bool(const LoadedGame &)> &use)
        : m_input(input)
        , m_options(options)
        , m_use(use)
    {
    }

    /// For a format that has no lines to take apart.
    Outcome readWhole(const QByteArray &bytes)
    {
        readBoards([&](const ReadOptions &options) { return readGame(bytes, options); }, m_input);
        return outcome();
    }

    Outcome read()
    {
        Text rest = m_input;
        const Text first = takeBlock(rest);
        const bool oneBlock = parse::trimmedFront(rest).empty();
        if (oneBlock && !hasBoardALine(first)) {
            // Without a blank line, only a square shows that its lines belong together.
            const auto whole = readGameText(first, m_options);
            const Size size = whole ? whole->game.rules().size : Size{};
            if (whole && !m_options.size && !whole->hasOwnRules() && size.height > 1
                && size.height != size.width && readsAlone(first))
                return questions::rowsOrBoards(m_options, size);
        }
        for (rest = m_input; !rest.empty() && goesOn();) {
            Text block = takeBlock(rest);
            if (!hasBoardALine(block))
                readPart(block);
            else
                while (!block.empty() && goesOn())
                    readPart(parse::takeLine(block));
        }
        return outcome();
    }

private:
    bool goesOn() const { return m_wanted && !m_failure; }

    Outcome outcome()
    {
        if (m_failure)
            return *m_failure;
        return m_found ? Outcome(std::move(m_passedOver)) : noBoard();
    }

    /// Whether the last line of the block is sound as a board by itself, or only needs an option.
    bool readsAlone(Text block) const
    {
        Text line;
        while (!block.empty())
            line = parse::takeLine(block);
        const auto loaded = readGameText(line, m_options);
        return loaded || loaded.question();
    }

    bool hasBoardALine(Text block) const
    {
        if (isMachine(block.substr(0, block.find_first_of(u"\r\n"))))
            return true;
        if (startsDescription(block, m_options))
            return false;
        const bool ring = m_options.rules.preset && m_options.rules.preset->rules.size.height == 1;
        for (int i = 0; i < linesLookedAt && !block.empty(); ++i) {
            const Text line = parse::takeLine(block);
            const auto loaded = readGameText(line, m_options);
            if (loaded
                && (loaded->hasOwnRules() || loaded->game.rules().size.height > 1 || m_options.size
                    || ring))
                return true;
            // A matrix that goes on over several lines has to be read whole.
            if (!loaded && loaded.error().kind == Error::Kind::Incomplete)
                return false;
        }
        return false;
    }

    void readPart(Text part)
    {
        readBoards([&](const ReadOptions &options) { return readGameText(part, options); }, part);
    }

    /// Each board of a part is read with the whole part, so their number is bounded.
    template <typename Read>
    void readBoards(Read read, Text part)
    {
        m_linesBefore +=
            parse::lineOf(part.data(), parse::Text(m_counted, m_input.data() + m_input.size())) - 1;
        m_counted = part.data();

        const Reading<LoadedGame> whole = read(m_options);
        const int count = whole.question() ? whole.question()->boardCount : 0;
        if (count == 0 || count > questions::maxOfferedBoards) {
            deliver(whole, part, true);
            return;
        }
        ReadOptions one = m_options;
        for (one.board = 0; *one.board < count && goesOn(); ++*one.board)
            deliver(read(one), part, one.board == 0);
    }

    void addPassedOver(const std::vector<PassedOver> &parts)
    {
        for (PassedOver part : parts) {
            part.line += part.line > 0 ? m_linesBefore : 0;
            m_passedOver.push_back(part);
        }
    }

    /// Whether a part that is unread by itself is only the message between share codes.
    bool isMessage(const Error &error, Text part) const
    {
        if (error.kind != Error::Kind::Unread || !m_hasShareCodes)
            return false;
        while (!part.empty()) {
            if (const Text line = parse::takeLine(part);
                parse::isRow(line) || parse::hasRole(line, parse::Rule))
                return false;
        }
        return true;
    }

    void deliver(const Reading<LoadedGame> &loaded, Text part, bool firstOfPart)
    {
        if (loaded) {
            if (firstOfPart)
                addPassedOver(loaded->passedOver);
            m_found = true;
            m_wanted = m_use(*loaded);
        } else if (loaded.error().kind == Error::Kind::NoBoard || isMessage(loaded.error(), part)) {
            std::vector<parse::Skipped> lines;
            for (Text rest = part; !parse::trimmedFront(rest).empty();)
                lines.push_back({parse::takeLine(rest)});
            addPassedOver(parse::passedOverIn(part, lines));
        } else {
            Question question = loaded.question().value_or(Question{loaded.error()});
            question.cause.line = m_linesBefore + std::max(question.cause.line, 1);
            m_failure = loaded.question() ? Outcome(question) : question.cause;
        }
    }

    Text m_input;
    const ReadOptions &m_options;
    const std::function<bool(const LoadedGame &)> &m_use;
    const bool m_hasShareCodes = !findShareCodes(m_input).empty();
    bool m_found = false;
    bool m_wanted = true;
    /// The lines of the input before the part that is being read, which starts at m_counted.
    int m_linesBefore = 0;
    const char16_t *m_counted = m_input.data();
    std::vector<PassedOver> m_passedOver;
    std::optional<Outcome> m_failure;
};

} // namespace

Outcome readEachGame(const QByteArray &bytes, const ReadOptions &options,
                     const std::function<bool(const LoadedGame &)> &use)
{
    const QString decoded = startsPbm(bytes) ? QString() : parse::decoded(bytes);
    const Text text = parse::textOf(decoded);
    ManyBoards boards(text, options, use);
    return startsPbm(bytes) || isFlipSave(text) ? boards.readWhole(bytes) : boards.read();
}

} // namespace lightsout
