#include "ui/solve/solve_place.h"

#include "core/board/reshape.h"
#include "core/board/sizes.h"
#include "core/game/generator.h"
#include "core/text/wording.h"
#include "ui/rules/rules_dialog.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/reveal.h"
#include "ui/widgets/size_fields.h"

#include <QVBoxLayout>

namespace lightsout {

namespace {

/// The widths and heights that have a key.
constexpr std::array keyedLengths{2, 3, 4, 5, 6, 7, 8, 9};

} // namespace

SolvePlace::SolvePlace(Session &session, QWidget *window)
    : Place(window)
    , m_session(session)
    , m_document(session.document)
{
    addSizeActions();
    addEditActions();
    belowBoard = makeEditBar();
    connect(&m_document, &Document::changed, this, &SolvePlace::refresh);
    connect(&m_document, &Document::modeChanged, this, [this] {
        refresh();
        // The Final board, which Edit mode draws on, is on that page.
        if (m_document.isEditing())
            emit pageRequested("solver");
    });
    refresh();
}

void SolvePlace::addSizeActions()
{
    const auto size = [this] { return m_session.dealer.size(); };
    beginGroup(Menu::Game, 3);
    beginSubmenu(tr("&Width"));
    for (const int width : keyedLengths) {
        const QString number = QString::number(width);
        addCheckable("width" + number, tr("%n Column(s)", nullptr, width),
                     {QKeySequence("F" + number)},
                     [=, this](bool) { resize({width, size().height}); });
    }
    beginSubmenu(tr("&Height"));
    for (const int height : keyedLengths) {
        const QString number = QString::number(height);
        addCheckable("height" + number, tr("%n Row(s)", nullptr, height), {QKeySequence(number)},
                     [=, this](bool) { resize({size().width, height}); });
    }
    endSubmenu();
    add("chooseSize", tr("Board Si&ze…"), {}, [this] { chooseSize(); });
    add("chooseRules", tr("&Change the Rules…"), {Qt::Key_U}, [this] { chooseRules(); });
    setButtonLook(action("chooseRules"), "rules", tr("Rules"));
}

void SolvePlace::addEditActions()
{
    beginGroup(Menu::Edit, 4);
    addCheckable("editMode", tr("&Edit Mode"), {Qt::Key_E}, [this](bool edit) {
        const Document::Mode mode = edit ? Document::Mode::Edit : Document::Mode::Play;
        revealThen(
            window(), m_session.adviser, [=, this] { m_document.setMode(mode); },
            Reveal::ByEditing);
        refresh();
    });

    const auto addEdit = [this](const char *id, const QString &text,
                                const std::function<void(Puzzle &)> &change) {
        const auto edit = [this, change] {
            m_document.setMode(Document::Mode::Edit);
            Puzzle puzzle = m_document.game().remainingPuzzle();
            change(puzzle);
            m_document.edit(std::move(puzzle));
        };
        add(id, text, {},
            [=, this] { revealThen(window(), m_session.adviser, edit, Reveal::ByEditing); });
    };
    beginGroup(Menu::Edit, 5);
    addEdit("clear", tr("&Clear the Board"), [](Puzzle &p) { p.initial = p.rules.darkBoard(); });
    addEdit("fill", tr("&Fill the Board"), [](Puzzle &p) { p.initial = p.rules.litBoard(); });
    addEdit("invert", tr("&Invert the Board"),
            [](Puzzle &p) { p.initial = p.rules.darkBoard() - p.rules.litBoard() - p.initial; });
    addEdit("randomize", tr("Random &Solvable Board"),
            [this](Puzzle &p) { p = randomPuzzle(p, m_session.random); });
    beginGroup(Menu::Edit, 6);
    addEdit("finalOff", tr("Final Board All &Off"),
            [](Puzzle &p) { p.setGoal(p.rules.darkBoard()); });
    addEdit("finalOn", tr("Final Board All O&n"), [](Puzzle &p) { p.setGoal(p.rules.litBoard()); });
    addEdit("finalSame", tr("Final &Board All the Same"), [](Puzzle &p) { p.setGoalAllSame(); });
    addEdit("swapBoards", tr("S&wap Initial and Final"),
            [](Puzzle &p) { p.setGoal(std::exchange(p.initial, p.final)); });
}

QWidget *SolvePlace::makeEditBar() const
{
    QWidget *goal = rowOf({plainLabel(tr("Final:"), "secondary"),
                           actionButton(action("finalOff"), tr("All off")),
                           actionButton(action("finalOn"), tr("All on")),
                           actionButton(action("finalSame"), tr("All the same"))});
    goal->setContentsMargins(14, 0, 0, 0);
    auto *bar = new QWidget(window());
    bar->setLayout(new FlowLayout({actionButton(action("clear"), tr("Clear")),
                                   actionButton(action("fill"), tr("Fill")),
                                   actionButton(action("invert"), tr("Invert")),
                                   actionButton(action("randomize"), tr("Random")),
                                   actionButton(action("chooseSize"), tr("Size…")), goal},
                                  Qt::AlignHCenter));
    bar->setContentsMargins(0, 6, 0, 0);
    return bar;
}

void SolvePlace::chooseSize()
{
    auto *dialog = new QDialog(window());
    auto *fields = new SizeFields(m_document.game().rules());
    fields->setChosenSize(m_session.dealer.size());
    layOutDialog(dialog, tr("Board Size"))->addWidget(fields);
    QDialogButtonBox *buttons = addButtons(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(fields, &SizeFields::changed, dialog,
            [=] { buttons->button(QDialogButtonBox::Ok)->setEnabled(fields->isWithinLimit()); });
    connect(dialog, &QDialog::accepted, this, [=, this] { resize(fields->chosenSize()); });
    showDialog(dialog);
}

void SolvePlace::chooseRules()
{
    auto *dialog = new RulesDialog(m_document.game().remainingPuzzle(), window());
    connect(
        dialog, &RulesDialog::setUpRequested, this,
        [this](const Puzzle &puzzle) {
            // Under other rules, the lights of a level give nothing away.
            const auto edit = [this, puzzle] {
                m_document.edit(puzzle);
                m_document.setMode(Document::Mode::Edit);
            };
            puzzle.rules == m_document.game().rules()
                ? revealThen(window(), m_session.adviser, edit, Reveal::ByEditing)
                : edit();
        },
        Qt::QueuedConnection);
    connect(dialog, &RulesDialog::dealRequested, this, [this](const Puzzle &kind) {
        m_session.dealer.deal(kind, rememberedGrade(m_session.preferences));
    });
    showDialog(dialog);
}

void SolvePlace::resize(Size size)
{
    const Puzzle old = m_document.game().remainingPuzzle();
    if (const auto error = checkDimensions(old.rules.shape, size,
                                           old.rules.isClassic() ? longestSideInWindow : 0)) {
        showProblem(window(), tr("The board cannot be %1.").arg(sizeText(size)), describe(*error));
    } else if (m_document.isEditing()) {
        m_document.edit(old.carriedOver(resized(old.rules, size), old.initial));
    } else if (size != m_session.dealer.size()) {
        if (const Game &game = m_document.game(); game.cursor() > 0 && !game.isWon()) {
            connect(
                &m_session.dealer, &Dealer::dealt, this,
                [this] { emit notified(tr("A new puzzle. Undo brings your game back.")); },
                Qt::SingleShotConnection);
        }
        m_session.dealer.deal(size);
    }
    refresh();
}

void SolvePlace::refresh()
{
    const Game &game = m_document.game();
    action("editMode")->setChecked(m_document.isEditing());
    belowBoard->setVisible(m_document.isEditing());

    const bool resizable = !game.isScored() || m_document.isEditing();
    action("chooseSize")->setEnabled(resizable);
    const bool isGrid = game.rules().shape == Shape::Grid;
    for (const auto &[side, current] :
         {std::pair{"width", game.rules().size.width}, {"height", game.rules().size.height}}) {
        for (const int length : keyedLengths) {
            QAction *choice = action(side + QString::number(length));
            choice->setChecked(length == current && isGrid);
            choice->setEnabled(resizable && isGrid);
        }
    }
}

} // namespace lightsout
