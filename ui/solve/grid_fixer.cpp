#include "ui/solve/grid_fixer.h"

#include "core/board/reshape.h"
#include "core/text/colour_names.h"
#include "core/text/names.h"
#include "core/vision/lattices.h"
#include "ui/solve/picture_view.h"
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

} // namespace

GridFixer::GridFixer(const Document &document, PictureEditor &editor, PictureView *view)
    : m_document(document)
    , m_editor(editor)
    , m_shape(new ChoiceRow({{"shapeGrid", tr("Grid")}, {"shapeHexagon", tr("Hexagon")}}))
    , m_width(stepper("pictureColumns", 1, longestSideInPicture))
    , m_height(stepper("pictureRows", 1, longestSideInPicture))
    , m_lookCount(stepper("lookCount", 2, maxDigitStates))
    , m_widthField(new Captioned({}, m_width))
    , m_heightField(new Captioned(tr("Rows"), m_height))
{
    m_lookCount->setToolTip(
        tr("How many different looks the cells have, counting that of any holes"));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(14);
    column->addWidget(new Captioned(tr("Shape"), m_shape));
    column->addWidget(
        sharedRow({m_widthField, m_heightField, new Captioned(tr("Colours"), m_lookCount)}));
    column->addWidget(new Captioned(tr("A press goes through"), makeOrder()));

    connect(m_shape, &ChoiceRow::clicked, this,
            [this](int index) { m_editor.setShape(index == 0 ? defaultShape : Shape::Hexagon); });
    for (const QSpinBox *box : {m_width, m_height}) {
        connect(box, &QSpinBox::valueChanged, this, [this] {
            if (const auto error = m_editor.resize({m_width->value(), m_height->value()}))
                emit refused(*error);
        });
    }
    connect(m_lookCount, &QSpinBox::valueChanged, &editor, &PictureEditor::setLookCount);
    connect(view, &PictureView::boxDrawn, &editor, &PictureEditor::searchWithin);
    connect(view, &PictureView::cornersMoved, &editor,
            [&editor](const QPolygonF &corners, bool continued) {
                editor.moveCorners(corners, continued ? Document::EditStep::Continued
                                                      : Document::EditStep::New);
            });
}

QWidget *GridFixer::makeOrder()
{
    auto *row = new QWidget;
    QList<QWidget *> buttons;
    for (int position = 0; position < maxDigitStates; ++position) {
        auto *menu = new QMenu(row);
        connect(menu, &QMenu::aboutToShow, this, [=, this] { fillOrderMenu(menu, position); });
        m_order << menuButton("look" + QString::number(position), {}, menu);
        buttons << m_order.back();
    }
    row->setLayout(new FlowLayout(buttons));
    return row;
}

void GridFixer::fillOrderMenu(QMenu *menu, int position)
{
    const std::vector<int> present = shownReading(m_document)->stateLooks;
    const int states = int(present.size());
    const auto offer = [&, this](const QString &text, bool isPossible, const auto &change) {
        std::vector<int> order = present;
        if (isPossible)
            change(order);
        menu->addAction(text, this, [order, this] { m_editor.setOrder(order); })
            ->setEnabled(isPossible);
    };
    menu->clear();
    if (position >= states) {
        offer(tr("These Are &Lights"), true, [=](auto &order) { order.push_back(position); });
        return;
    }
    offer(tr("Comes &Earlier"), position > 0,
          [=](auto &order) { std::swap(order[position], order[position - 1]); });
    offer(tr("Comes &Later"), position + 1 < states,
          [=](auto &order) { std::swap(order[position], order[position + 1]); });
    offer(tr("These Are &Holes"), states > 2,
          [=](auto &order) { order.erase(order.begin() + position); });
}

void GridFixer::refresh(const PictureReading &reading)
{
    refreshLooks(reading);
    const Rules &rules = m_document.game().rules();
    for (const auto &[box, value] : {std::pair{m_width, dimensionsOf(rules).width},
                                     {m_height, dimensionsOf(rules).height},
                                     {m_lookCount, reading.looks.count()}}) {
        const QSignalBlocker quiet(box);
        box->setValue(value);
    }
    const bool isGrid = rules.shapeInfo().isRectangle();
    m_shape->setChosen(isGrid ? 0 : 1);
    m_widthField->setCaption(isGrid ? tr("Columns") : tr("Lights on a side"));
    m_heightField->setVisible(isGrid);
}

void GridFixer::refreshLooks(const PictureReading &reading)
{
    const QStringList names = colourNames(reading.looks.colours);
    for (int look = 0; look < maxDigitStates; ++look) {
        m_order[look]->setVisible(look < reading.looks.count());
        if (look >= reading.looks.count())
            continue;
        const QString name = capitalised(names[look]);
        m_order[look]->setText(look < std::ssize(reading.stateLooks)
                                   ? tr("%L1. %2").arg(look + 1).arg(name)
                                   : tr("%1: holes").arg(name));
        m_order[look]->setIcon(swatch(reading.looks.colours[look]));
    }
}

} // namespace lightsout
