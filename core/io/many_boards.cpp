#include "core/io/many_boards.h"

#include "core/io/flip.h"
#include "core/io/pbm.h"
#include "core/parse/characters.h"

namespace lightsout {

namespace {

using parse::Text;

/// Each of them is read with the whole block, so their number is bounded.
constexpr int maxBoardsInBlock = 200;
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

    std::optional<Error> read()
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
                return Error{.kind = Error::Kind::RowsOrBoards, .size = size};
        }
        for (rest = m_input; !rest.empty() && m_wanted && !m_error;) {
            Text block = takeBlock(rest);
            if (!hasBoardALine(block))
                readPart(block);
            else
                while (!block.empty() && m_wanted && !m_error)
                    readPart(parse::takeLine(block));
        }
        if (!m_error && !m_found)
            return Error{Error::Kind::Empty};
        return m_error;
    }

private:
    /// Whether the last line of the block is sound as a board by itself, or only needs an option.
    bool readsAlone(Text block) const
    {
        Text line;
        while (!block.empty())
            line = parse::takeLine(block);
        const auto loaded = readGameText(line, m_options);
        return loaded || !waysToSettle(loaded.error(), m_options).empty();
    }

    bool hasBoardALine(Text block) const
    {
        const bool ring = m_options.rules.preset && m_options.rules.preset->rules.size.height == 1;
        for (int i = 0; i < linesLookedAt && !block.empty(); ++i) {
            const Text line = parse::takeLine(block);
            const auto loaded = readGameText(line, m_options);
            if (loaded
                && (loaded->hasOwnRules() || loaded->game.rules().size.height > 1 || m_options.size
                    || ring))
                return true;
            // A matrix that goes on over several lines has to be read whole.
            if (!loaded
                && (loaded.error().kind == Error::Kind::Unclosed
                    || loaded.error().kind == Error::Kind::BadJson))
                return false;
        }
        return false;
    }

    void readPart(Text part)
    {
        const auto whole = readGameText(part, m_options);
        if (whole || whole.error().kind != Error::Kind::SeveralBoards
            || whole.error().found > maxBoardsInBlock) {
            deliver(whole, part);
            return;
        }
        ReadOptions one = m_options;
        for (one.board = 0; *one.board < whole.error().found && m_wanted && !m_error; ++*one.board)
            deliver(readGameText(part, one), part);
    }

    void deliver(const Result<LoadedGame> &loaded, Text part)
    {
        if (loaded) {
            m_found = true;
            m_wanted = m_use(*loaded);
        } else if (loaded.error().kind != Error::Kind::Empty
                   && loaded.error().kind != Error::Kind::OnlyWords) {
            m_error = loaded.error();
            const int firstLine = parse::Refusal{{m_error->kind}, part.data()}.in(m_input).line;
            m_error->line = firstLine + std::max(m_error->line, 1) - 1;
        }
    }

    Text m_input;
    const ReadOptions &m_options;
    const std::function<bool(const LoadedGame &)> &m_use;
    bool m_found = false;
    bool m_wanted = true;
    std::optional<Error> m_error;
};

} // namespace

std::optional<Error> readEachGame(const QByteArray &bytes, const ReadOptions &options,
                                  const std::function<bool(const LoadedGame &)> &use)
{
    const QByteArray utf8 = parse::asUtf8(bytes);
    const Text text(utf8.constData(), utf8.size());
    if (!startsPbm(bytes) && !isFlipSave(text))
        return ManyBoards(text, options, use).read();

    const auto only = readGame(bytes, options);
    if (!only)
        return only.error();
    use(*only);
    return std::nullopt;
}

} // namespace lightsout
