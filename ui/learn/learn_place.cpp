#include "ui/learn/learn_place.h"

#include "ui/learn/chase_lesson.h"
#include "ui/learn/elimination_lesson.h"
#include "ui/learn/impossible_lesson.h"
#include "ui/learn/matrix_lesson.h"
#include "ui/learn/quiet_lesson.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"

#include <QComboBox>

#include <array>

namespace lightsout {

namespace {

template <typename Kind>
Lesson *makeLesson(const LessonParts &parts)
{
    return new Kind(parts);
}

constexpr std::array lessonMakers{makeLesson<ChaseLesson>, makeLesson<MatrixLesson>,
                                  makeLesson<EliminationLesson>, makeLesson<QuietLesson>,
                                  makeLesson<ImpossibleLesson>};

} // namespace

LearnPlace::LearnPlace(Session &session, QWidget *window)
    : Place(window)
    , m_analyser(session.adviser)
{
    beginGroup(Menu::Solver, 1);
    QAction *why = add("whyImpossible", tr("&Why Is It Impossible?"), {Qt::Key_W}, [this] {
        static_cast<LearnPanel *>(page->widget)->chooseImpossibleLesson();
        emit pageRequested("learn");
    });
    const auto refresh = [&session, why] { why->setEnabled(session.adviser.isImpossible()); };
    connect(&session.adviser, &Adviser::changed, this, refresh);
    refresh();

    const LessonParts parts{session.document,
                            session.adviser,
                            session.lessonOverlay,
                            m_analyser,
                            session.dealer,
                            session.random,
                            why};
    page = {"learn", tr("Learn"), tr("Lea&rn"), new LearnPanel(parts, session.preferences)};
}

LearnPanel::LearnPanel(const LessonParts &parts, Preferences &preferences)
    : m_parts(parts)
    , m_preferences(preferences)
    , m_choice(comboBox("lesson"))
    , m_layout(new QVBoxLayout(this))
{
    m_choice->setAccessibleName(tr("Lesson"));
    m_choice->setFocusPolicy(Qt::TabFocus);
    m_choice->setFont(scaledFont(1.05, QFont::DemiBold));
    m_choice->addItems({tr("1. Light chasing"), tr("2. Boards as matrices"),
                        tr("3. Solving by elimination"), tr("4. Quiet patterns"),
                        tr("5. Why a board is impossible")});
    m_choice->setCurrentIndex(preferences.get(setting::lesson));

    auto *chooser = new QHBoxLayout;
    chooser->addWidget(m_choice, 1);
    for (const int step : {-1, 1}) {
        QPushButton *button = step < 0
                                  ? iconButton("previousLesson", "previous", tr("Previous lesson"))
                                  : iconButton("nextLesson", "next", tr("Next lesson"));
        connect(button, &QPushButton::clicked, this, [this, step] {
            m_choice->setCurrentIndex((m_choice->currentIndex() + step + m_choice->count())
                                      % m_choice->count());
        });
        chooser->addWidget(button);
    }
    m_layout->setContentsMargins(22, 14, 22, 12);
    m_layout->setSpacing(12);
    m_layout->addLayout(chooser);
    m_layout->addWidget(makePracticeCard());

    connect(m_choice, &QComboBox::currentIndexChanged, this, &LearnPanel::showChosenLesson);
}

void LearnPanel::chooseImpossibleLesson()
{
    m_choice->setCurrentIndex(m_choice->count() - 1);
}

/// Offers a new puzzle once the board is solved, since the lessons have little to show then.
QWidget *LearnPanel::makePracticeCard()
{
    QPushButton *deal = quietButton("dealPractice", tr("Deal a puzzle to practise on"), "primary");
    connect(deal, &QPushButton::clicked, this,
            [this] { m_parts.dealer.deal(Puzzle::classic(Board({5, 5})), Grade::Medium); });
    QWidget *offer = card(
        {paragraph(tr("The lessons work on your board, and this one is finished."), "secondary"),
         deal});
    const auto refresh = [this, offer] { offer->setHidden(!m_parts.document.game().isWon()); };
    connect(&m_parts.document, &Document::changed, offer, refresh);
    offer->setParent(this);
    refresh();
    return offer;
}

void LearnPanel::showEvent(QShowEvent *)
{
    showChosenLesson();
}

void LearnPanel::showChosenLesson()
{

    const int chosen = m_choice->currentIndex();
    m_preferences.set(setting::lesson, chosen);
    for (const auto &[index, lesson] : m_lessons) {
        if (index != chosen)
            lesson->hide();
    }
    Lesson *&lesson = m_lessons[chosen];
    if (!lesson) {
        lesson = lessonMakers[chosen](m_parts);
        m_layout->addWidget(lesson, 1);
    }
    lesson->show();
}

} // namespace lightsout
