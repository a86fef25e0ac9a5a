#include "ui/widgets/pages.h"

#include "ui/theme/theme.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/page_scroller.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace lightsout {

PageHeader::PageHeader(const QString &title, const QString &instruction,
                       const QList<QWidget *> &beside)
    : m_title(paragraph({}, {}, "title"))
    , m_instruction(paragraph(instruction, {}, "message"))
{
    m_title->setFont(scaledFont(1.7, QFont::Bold));
    m_instruction->setFont(scaledFont(1.15));
    setTitle(title);

    auto *words = new QWidget;
    words->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    words->setMinimumWidth(11 * fontMetrics().height());
    auto *lines = new QVBoxLayout(words);
    lines->setContentsMargins({});
    lines->setSpacing(3);
    lines->addWidget(m_title);
    lines->addWidget(m_instruction);

    auto *flow = new FlowLayout({words}, Qt::AlignLeft | Qt::AlignTop);
    for (QWidget *widget : beside)
        flow->addWidget(widget);
    setLayout(flow);
}

void PageHeader::setTitle(const QString &title)
{
    m_title->setText(title);
    renameAccessible(this, title);
}

QVBoxLayout *layOutPage(QWidget *page)
{
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins(28, 16, 28, 14);
    column->setSpacing(12);
    return column;
}

QVBoxLayout *layOutPanel(QWidget *panel)
{
    auto *column = new QVBoxLayout(panel);
    column->setContentsMargins(20, 16, 20, 14);
    column->setSpacing(10);
    return column;
}

QWidget *scrollingPage(PageHeader *header, const QList<QWidget *> &parts)
{
    auto *page = new QWidget;
    QVBoxLayout *column = layOutPage(page);
    column->setSpacing(16);
    column->addWidget(header);
    for (QWidget *part : parts)
        column->addWidget(part);
    column->addStretch(1);
    auto *scroller = new PageScroller(page);
    scroller->setFocusProxy(header);
    return scroller;
}

void PageStack::showPage(QWidget *page)
{
    if (indexOf(page) < 0)
        addWidget(page);
    setFocusProxy(nullptr);
    setCurrentWidget(page);
    setFocusProxy(page);
    if (isVisible())
        page->setFocus();
}

void PanelPage::setParts(QWidget *main, QWidget *panel, int percent)
{
    panel->setObjectName("sidePanel");
    panel->setAttribute(Qt::WA_StyledBackground);
    setHandleWidth(1);
    setChildrenCollapsible(false);
    addWidget(main);
    addWidget(panel);
    // These are larger than any minimum, so that only their ratio counts.
    setSizes({100 * (100 - percent), 100 * percent});
}

void PanelPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        setFocus(Qt::TabFocusReason);
    else
        QSplitter::keyPressEvent(event);
}

} // namespace lightsout
