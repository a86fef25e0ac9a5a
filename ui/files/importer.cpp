#include "ui/files/importer.h"

#include "core/board/reshape.h"
#include "core/parse/questions.h"
#include "core/picture/picture_file.h"
#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/files/reading_views.h"
#include "ui/files/text_dialog.h"
#include "ui/widgets/messages.h"

#include <QFileInfo>
#include <QMimeData>
#include <QRegularExpression>

namespace lightsout {

namespace {

/// A longer text would be slow to edit, and was not typed by hand.
constexpr qsizetype longestEditable = 1 << 20;

/// The bytes of a picture file among the data, which can be checked before they are decoded.
QByteArray pictureFileIn(const QMimeData &data)
{
    for (const QString &type : data.formats()) {
        if (const QByteArray bytes = Importer::mayBePicture(type) ? data.data(type) : QByteArray();
            isPicture(bytes))
            return bytes;
    }
    return {};
}

bool isLink(const QString &text)
{
    static const QRegularExpression link(R"(^\s*(?:https?://|blob:|data:image/)\S+\s*$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return text.contains(link);
}

QString nameOfRules(const Puzzle &puzzle)
{
    QString rules = rulesText(puzzle.rules);
    if (!puzzle.rules.shapeInfo().isRectangle() || puzzle.rules.isRing())
        rules = boardName(puzzle) + ", " + rules;
    switch (puzzle.goalKind()) {
    case Goal::Kind::Off:
        return Importer::tr("All off, %1").arg(rules);
    case Goal::Kind::On:
        return Importer::tr("All on, %1").arg(rules);
    case Goal::Kind::Same:
        return Importer::tr("All the same, %1").arg(rules);
    case Goal::Kind::Picture:
        return Importer::tr("The same goal, %1").arg(rules);
    }
    Q_UNREACHABLE();
}

} // namespace

Importer::Importer(Session &session, QWidget *window, QObject *parent)
    : QObject(parent)
    , m_document(session.document)
    , m_workbench(session.workbench)
    , m_autosaver(session.autosaver)
    , m_packs(session.packs)
    , m_window(window)
{
}

void Importer::load(const Result<QByteArray> &bytes, const QString &path)
{
    m_reader.stop();
    if (bytes && isPicture(*bytes))
        readScreenshot([file = *bytes] { return decodePicture(file); }, path);
    else if (bytes)
        read({*bytes, path},
             {.longestSide = longestSideInWindow, .catalogue = m_packs.catalogue()});
    else
        fail(path, bytes.error());
}

bool Importer::mayBePicture(const QString &mimeType)
{
    // That is how Chromium drags a picture under X11.
    return mimeType.startsWith("image/") || mimeType.startsWith("application/octet-stream");
}

void Importer::load(const QMimeData &data)
{
    const QString text = data.text();
    const bool offersPicture = data.hasImage() || std::ranges::any_of(data.formats(), mayBePicture);
    if ((offersPicture || isLink(text))
        && previewOf(text.toUtf8(), {.longestSide = longestSideInWindow})) {
        load(text.toUtf8(), {});
        return;
    }
    if (const QByteArray file = pictureFileIn(data); !file.isEmpty()) {
        load(file, {});
    } else if (data.hasImage()) {
        readScreenshot([image = data.imageData().value<QImage>()] { return checkedPicture(image); },
                       {});
    } else if (isLink(text)) {
        showProblem(m_window, tr("That is a link, and not the picture itself."),
                    tr("In your browser, right-click the picture and choose “Copy image”. Then "
                       "paste again."));
    } else {
        load(text.toUtf8(), {});
    }
}

void Importer::readScreenshot(const std::function<Result<QImage>()> &decode, const QString &path)
{
    emit progressed(tr("Reading the picture…"));
    m_reader.start(
        [decode, earlier = screenshotOf(m_document)](const StopCheck &) {
            const Result<QImage> image = decode();
            return image ? Result(Screenshot::of(*image, earlier.get()))
                         : Result<Screenshot>(image.error());
        },
        [=, this](const Result<Screenshot> &read) {
            emit progressed({});
            if (read) {
                emit loaded(path, {}, {});
                emit pictureRead(*read);
            } else if (path.isEmpty()) {
                showProblem(m_window, tr("The picture could not be read."), describe(read.error()));
            } else {
                fail(path, read.error());
            }
        });
}

void Importer::read(const Source &source, const ReadOptions &options)
{
    const Reading<LoadedGame> plain = readGame(source.bytes, options);
    if (!plain && plain.error().kind == Error::Kind::IsPack) {
        emit packOpened(source.bytes, source.path);
        return;
    }
    // Text with its own goal, or with a shape or arrows that differ from those on screen, is a
    // puzzle of its own. It is not offered the rules on screen.
    const Design &onScreen = m_document.game().design();
    const bool speaksForItself =
        plain
        && (plain->hasOwnRules() || !plain->game.puzzle().goal.isDark()
            || (plain->game.rules().shape != defaultShape
                && plain->game.rules().shape != onScreen.rules.shape)
            || (plain->game.design().appearance.arrows && !onScreen.appearance.arrows));
    if (plain && (speaksForItself || !hasRulesToOffer())) {
        start(source, *plain);
        return;
    }
    std::vector<LoadedGame> ways =
        hasRulesToOffer() ? underRulesOnScreen(source, options) : std::vector<LoadedGame>();
    if (!plain && ways.empty()) {
        if (plain.question() && plain.error().kind != Error::Kind::Unread)
            ask(source, options, *plain.question());
        else
            refuse(source, options, plain.error());
        return;
    }

    const bool fits = ways.size() == 1;
    const auto isPlain = [&](const LoadedGame &way) {
        return way.game.puzzle() == plain->game.puzzle();
    };
    // Whoever has just set up rules and a goal in Solve is pasting the board for them.
    const bool settingUp = m_document.isSolving() && source.path.isEmpty();
    if (fits && (settingUp || !plain || isPlain(ways.front()))) {
        start(source, ways.front());
        return;
    }
    if (plain && std::ranges::none_of(ways, isPlain))
        ways.push_back(*plain);

    QString detail =
        tr("It brings no rules and no goal of its own. The first choice has those on screen.");
    if (!fits && ways.size() == 1)
        detail = tr("It does not fit the rules on screen (%1). Undo brings those back.")
                     .arg(rulesText(m_document.game().rules()));
    else if (!fits)
        detail = tr("It does not fit the holes on screen. The first choice keeps them, and drops "
                    "any light that falls on one.");
    std::vector<OfferedReading> readings;
    readings.reserve(ways.size());
    for (const LoadedGame &way : ways)
        readings.push_back(
            {nameOfRules(way.game.puzzle()), way.game.puzzle(), [=, this] { start(source, way); }});
    askForReading(dialogParent(), tr("Which rules is this board for?"), detail, readings);
}

void Importer::ask(const Source &source, const ReadOptions &options, const Question &question)
{
    // Each preview reads the whole input again, so that is done off the GUI thread.
    const auto readPreviews = [=, this](const StopCheck &shouldStop) {
        std::vector<OfferedReading> readings;
        for (const Question::Choice &choice : question.choices) {
            throwIfStopped(shouldStop);
            if (const std::optional<Puzzle> preview = previewOf(source.bytes, choice.options))
                readings.push_back(
                    {choice.label, *preview, [=, this] { read(source, choice.options); }});
        }
        return readings;
    };
    m_reader.start(readPreviews, [=, this](const std::vector<OfferedReading> &readings) {
        QString detail = describe(question.cause);
        if (readings.size() < question.choices.size() && question.boardCount > 0)
            detail += u' ' + tr("A choice that is missing here has a fault, and cannot be read.");
        if (question.boardCount > questions::maxOfferedBoards)
            detail += u' ' + tr("Only the first %L1 are offered.").arg(questions::maxOfferedBoards);
        std::optional<Choice> otherwise;
        if (question.boardCount > 1)
            otherwise = {tr("Make a pack of them…"), [=, this] {
                             closeTextDialog();
                             emit packWanted(source.bytes);
                         }};
        else if (!m_textDialog && source.bytes.size() <= longestEditable)
            otherwise = {tr("Edit the text…"),
                         [=, this] { refuse(source, options, question.cause); }};
        if (readings.empty())
            refuse(source, options, question.cause);
        else
            askForReading(dialogParent(), tr("How is this board to be read?"), detail, readings,
                          otherwise);
    });
}

/// False if the rules and the goal on screen are the usual ones, or belong to a level.
bool Importer::hasRulesToOffer() const
{
    const Game &current = m_document.game();
    const Goal::Kind goal = current.puzzle().goalKind();
    const bool hasOwnGoal = goal == Goal::Kind::Picture
                                ? current.origin().kind == Origin::Kind::Edited
                                : goal != Goal::Kind::Off;
    return (!current.design().isPlainClassic() || hasOwnGoal) && !current.isScored()
           && !m_document.isBlank();
}

/// The board with the rules and the goal on screen: one game if they suit it, and none if they
/// cannot. If only the holes do not suit it, one game with them and one without.
std::vector<LoadedGame> Importer::underRulesOnScreen(const Source &source,
                                                     ReadOptions options) const
{
    const Puzzle &current = m_document.game().puzzle();
    const Rules &rules = current.rules;
    options.rules.states = options.rules.states.value_or(rules.states);
    if (options.rules.states == rules.states)
        options.rules.stateNames = current.appearance.stateNames;
    options.rowIsStrip = rules.lightSize().height == 1;
    const Reading<LoadedGame> read = readGame(source.bytes, options);
    if (!read || read->hasOwnRules())
        return {};
    const Rules &written = read->game.rules();
    const Board &lights = read->game.lights();
    const bool sameSize = written.size == rules.size;
    if (!rules.shapeInfo().isRectangle() || current.appearance.hasNames()) {
        const std::optional<Board> fitted =
            written.states == rules.states ? fittedTo(rules, lights, written) : std::nullopt;
        if (fitted)
            return {LoadedGame{Game(current.carriedOver(current, *fitted)), read->passedOver,
                               read->format}};
        if (written.shape != rules.shape || !rules.shapeInfo().hasSide())
            return {};
    }
    if ((std::holds_alternative<Wiring>(rules.reach) && !sameSize)
        || (!rules.isClassic() && written.size.cellCount() > maxCells)
        || written.shape != rules.shape || (rules.order != PressOrder::Any && written.states > 2))
        return {};
    const Design fitting =
        withStates(resized(current.design(), dimensionsOf(written)), written.states);

    const auto withHoles = [&](const std::set<Cell> &holes) {
        Design adapted = fitting;
        adapted.rules.holes = holes;
        std::erase_if(adapted.rules.locked, [&](Cell cell) { return holes.contains(cell); });
        return LoadedGame{Game(current.carriedOver(adapted, lights)), read->passedOver,
                          read->format};
    };
    const std::set<Cell> holes = fitting.rules.holes;
    if (holes.empty() || !written.holes.empty())
        return {withHoles(written.holes)};
    if (const LoadedGame kept = withHoles(holes); sameSize && kept.game.lights() == lights)
        return {kept};
    return {withHoles(holes), withHoles({})};
}

void Importer::start(const Source &source, const LoadedGame &read)
{
    closeTextDialog();
    // Only a saved game becomes the file that Save writes to.
    const QString file = read.format->has(Format::HoldsMoves) ? source.path : QString();
    if (m_document.isSolving() && !read.hasOwnRules())
        m_workbench.setUpBareBoard(read.game.puzzle());
    else
        m_document.open(read.game, file);

    QString notes = passedOverText(read.passedOver);
    if (!m_document.isSolving() && m_autosaver.hasOtherTry())
        notes += u' ' + tr("Your other game of this puzzle waits in Game → Unfinished Games.");
    emit loaded(source.path, readText(read.game.design()), notes.trimmed());
}

void Importer::refuse(const Source &source, const ReadOptions &options, const Error &error)
{
    const QString text =
        source.bytes.size() <= longestEditable ? parse::decoded(source.bytes) : QString();
    if (m_textDialog || text.trimmed().isEmpty() || text.contains(QChar::Null)
        || error.kind == Error::Kind::NewerVersion) {
        fail(source.path, error);
        return;
    }
    const QString headline = error.kind == Error::Kind::Unread
                                 ? tr("Some of the text was not understood.")
                                 : failureHeadline(source.path);
    m_textDialog = new TextDialog(headline, text, options, m_window);
    connect(m_textDialog, &TextDialog::mended, this,
            [this, path = source.path](const QByteArray &mended, const ReadOptions &chosen) {
                read({mended, path}, chosen);
            });
    connect(m_textDialog, &QDialog::finished, this, [this] { m_textDialog.clear(); });
    showDialog(m_textDialog);
}

void Importer::closeTextDialog()
{
    if (m_textDialog)
        m_textDialog->accept();
}

QWidget *Importer::dialogParent() const
{
    return m_textDialog ? m_textDialog : m_window;
}

QString Importer::failureHeadline(const QString &path)
{
    return path.isEmpty() ? tr("The text could not be read as a board.")
                          : tr("“%1” could not be opened.").arg(QFileInfo(path).fileName());
}

void Importer::fail(const QString &path, const Error &error)
{
    showProblem(dialogParent(), failureHeadline(path), describe(error));
}

} // namespace lightsout
