#include "ui/solve/picture_choices.h"

#include "core/board/reshape.h"
#include "core/text/colour_names.h"
#include "core/text/names.h"
#include "core/vision/lattices.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/choices.h"
#include "ui/widgets/flow_layout.h"

#include <QMenu>
#include <QPainter>
#include <QVBoxLayout>

namespace lightsout {

namespace {

QIcon swatch(Rgb colour)
{
    QPixmap pixmap(48, 48);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen({Qt::gray, 3});
    painter.setBrush(QColor(colour));
    painter.drawRoundedRect(3, 3, 42, 42, 10, 10);
    return pixmap;
}

/// The states in their order, and then the holes.
std::vector<int> listedLooks(const PictureReading &reading)
{
    std::vector<int> looks = reading.stateLooks;
    for (int look = 0; look < reading.looks.count(); ++look) {
        if (std::ranges::count(looks, look) == 0)
            looks.push_back(look);
    }
    return looks;
}

QList<std::pair<QString, QString>> goalEntries()
{
    QList<std::pair<QString, QString>> entries;
    for (int look = 0; look < maxStates; ++look)
        entries.emplace_back("goalLook" + QString::number(look), QString());
    entries.emplace_back("goalEither", QString());
    entries.emplace_back("goalPattern", PictureChoices::tr("Other…"));
    return entries;
}

} // namespace

PictureChoices::PictureChoices(const Document &document, Workbench &workbench,
                               PictureEditor &editor, ActionSet &actions)
    : m_document(document)
    , m_workbench(workbench)
    , m_editor(editor)
    , m_goal(new ChoiceRow(goalEntries()))
    , m_width(stepper("pictureColumns", 1, longestSideInPicture))
    , m_height(stepper("pictureRows", 1, longestSideInPicture))
    , m_lookCount(stepper("lookCount", 2, maxStates))
    , m_goalField(new Captioned(tr("Turn everything to"), m_goal))
    , m_widthField(new Captioned({}, m_width))
    , m_heightField(new Captioned(tr("Rows"), m_height))
    , m_orderField(new Captioned(tr("A press goes through"), makeOrder()))
{
    m_lookCount->setToolTip(
        tr("How many different looks the cells have, counting that of any holes"));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(9);
    column->addWidget(m_goalField);
    column->addWidget(m_orderField);
    column->addWidget(
        sharedRow({m_widthField, m_heightField, new Captioned(tr("Colours"), m_lookCount)}));

    connect(m_goal, &ChoiceRow::clicked, this, &PictureChoices::chooseGoal);
    for (const QSpinBox *box : {m_width, m_height}) {
        connect(box, &QSpinBox::valueChanged, this, [this, &actions] {
            if (const auto error = m_editor.resize({m_width->value(), m_height->value()})) {
                emit actions.notified(describe(*error));
                refresh();
            }
        });
    }
    connect(m_lookCount, &QSpinBox::valueChanged, &editor, &PictureEditor::setLookCount);
    connect(&document, &Document::changed, this, &PictureChoices::refresh);
}

void PictureChoices::showEvent(QShowEvent *)
{
    refresh();
}

QWidget *PictureChoices::makeOrder()
{
    auto *row = new QWidget;
    QList<QWidget *> buttons;
    for (int position = 0; position < maxStates; ++position) {
        auto *menu = new QMenu(row);
        connect(menu, &QMenu::aboutToShow, this, [=, this] { fillOrderMenu(menu, position); });
        m_order << menuButton("look" + QString::number(position), {}, menu);
        buttons << m_order.back();
    }
    row->setLayout(new FlowLayout(buttons));
    return row;
}

void PictureChoices::fillOrderMenu(QMenu *menu, int position)
{
    const PictureReading &reading = screenshotOf(m_document)->reading;
    const int states = int(reading.stateLooks.size());
    const auto offer = [=, this, &reading](const QString &text, bool isPossible,
                                           const auto &change) {
        std::vector<int> order = reading.stateLooks;
        if (isPossible)
            change(order);
        menu->addAction(text, this, [=, this] { m_editor.setOrder(order); })
            ->setEnabled(isPossible);
    };
    menu->clear();
    if (position >= states) {
        offer(tr("These Are &Lights"), true,
              [&](auto &order) { order.push_back(listedLooks(reading)[position]); });
        return;
    }
    offer(tr("Comes &Earlier"), position > 0,
          [=](auto &order) { std::swap(order[position], order[position - 1]); });
    offer(tr("Comes &Later"), position + 1 < states,
          [=](auto &order) { std::swap(order[position], order[position + 1]); });
    offer(tr("These Are &Holes"), states > 2,
          [=](auto &order) { order.erase(order.begin() + position); });
}

void PictureChoices::chooseGoal(int goal)
{
    if (goal == OwnGoal) {
        emit ownGoalRequested();
        return;
    }
    if (goal == Either)
        m_workbench.change([](Puzzle &puzzle) { puzzle.setGoal(Goal::Kind::Same); });
    else
        m_editor.aimFor(goal);
    emit goalChosen();
}

void PictureChoices::refresh()
{
    const Screenshot *screenshot = shownScreenshot(m_document);
    if (!isVisible() || !screenshot)
        return;
    refreshLooks(screenshot->reading);
    const Rules &rules = m_document.game().rules();
    for (const auto &[box, value] : {std::pair{m_width, dimensionsOf(rules).width},
                                     {m_height, dimensionsOf(rules).height},
                                     {m_lookCount, screenshot->reading.looks.count()}}) {
        const QSignalBlocker quiet(box);
        box->setValue(value);
    }
    m_widthField->setCaption(rules.shapeInfo().isRectangle() ? tr("Columns")
                                                             : tr("Lights on a side"));
    m_heightField->setVisible(rules.shapeInfo().isRectangle());
}

void PictureChoices::refreshLooks(const PictureReading &reading)
{
    const std::vector<Rgb> &colours = reading.looks.colours;
    const QStringList names = colourNames(colours);
    const std::vector<int> listed = listedLooks(reading);
    const int states = int(reading.stateLooks.size());
    for (int index = 0; index < maxStates; ++index) {
        m_goal->button(index)->setVisible(std::ranges::count(reading.stateLooks, index) > 0);
        m_order[index]->setVisible(index < reading.looks.count());
        if (index >= reading.looks.count())
            continue;
        m_goal->button(index)->setText(capitalised(names[index]));
        m_goal->button(index)->setIcon(swatch(colours[index]));
        const QString name = capitalised(names[listed[index]]);
        m_order[index]->setText(index < states ? tr("%L1. %2").arg(index + 1).arg(name)
                                               : tr("%1: holes").arg(name));
        m_order[index]->setIcon(swatch(colours[listed[index]]));
    }
    m_goal->button(Either)->setText(states == 2 ? tr("Either") : tr("Any one"));
    const Puzzle &puzzle = m_document.game().puzzle();
    if (const std::optional<int> common = puzzle.goal.commonState(puzzle.rules))
        m_goal->setChosen(reading.stateLooks[*common]);
    else
        m_goal->setChosen(puzzle.goalKind() == Goal::Kind::Same ? Either : OwnGoal);
    m_goalField->setVisible(reading.certainty != PictureReading::Grid::NotFound);
    m_orderField->setVisible(reading.looks.count() > 2);
}

} // namespace lightsout
