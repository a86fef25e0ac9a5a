#include "ui/play/new_game_dialog.h"

#include "core/board/reshape.h"
#include "core/board/sizes.h"
#include "core/game/no_guessing.h"
#include "core/session/dealer.h"
#include "core/storage/preferences.h"
#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/size_fields.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QMenu>
#include <QRadioButton>
#include <QSpinBox>

namespace lightsout {
namespace {

/// The id of the button that follows those of the grades.
constexpr int exactParId = int(gradeKeys.size());

} // namespace

NewGameDialog::NewGameDialog(const Puzzle &onScreen, Dealer &dealer, Preferences &preferences,
                             QWidget *parent)
    : QDialog(parent)
    , m_dealer(dealer)
    , m_preferences(preferences)
    , m_rules(comboBox("newRules"))
    , m_size(new SizeFields(Rules::classic(rememberedSize(preferences))))
    , m_difficulty(new QButtonGroup(this))
    , m_par(new QSpinBox)
    , m_noGuessing(new QCheckBox(tr("No &guessing: a few locks let every press be worked out")))
    , m_allowance(comboBox("allowance"))
    , m_status(paragraph({}, {}, "newGameStatus"))
{
    for (int repeats = setting::allowance.lowest; repeats <= setting::allowance.highest; ++repeats)
        m_allowance->addItem(allowanceName(repeats), repeats);
    m_allowance->setCurrentIndex(m_allowance->findData(preferences.get(setting::allowance)));
    m_allowance->setAccessibleName(tr("Repeats"));
    reserveLines(m_status, 3);
    m_status->setMinimumWidth(22 * fontMetrics().height());

    QVBoxLayout *layout = layOutDialog(this, tr("New Game"));
    offerRules(onScreen);
    layout->addWidget(heading(tr("Size and rules")));
    layout->addWidget(m_size);
    layout->addWidget(m_rules);
    layout->addWidget(heading(tr("Difficulty")));
    layout->addLayout(makeDifficultyRows());
    m_noGuessing->setObjectName("noGuessing");
    m_noGuessing->setChecked(preferences.get(setting::noGuessing));
    layout->addWidget(m_noGuessing);
    layout->addWidget(heading(tr("Repeated presses")));
    layout->addWidget(m_allowance);
    layout->addWidget(m_status);
    QDialogButtonBox *buttons = addButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->addButton(makeFractalButton(), QDialogButtonBox::ResetRole);
    m_start = buttons->button(QDialogButtonBox::Ok);
    m_start->setText(tr("Start"));

    // Changing a choice cancels the search that was started for the old one.
    const auto choiceChanged = [this] {
        m_dealer.cancel();
        m_noGuessing->setEnabled(m_difficulty->checkedId() != exactParId
                                 && !noGuessRefusal(m_variants[m_rules->currentIndex()]));
        showStatus(
            isWithoutGuessing()
                ? tr("Easy and Medium need only last buttons. Hard and Expert need pairs too.")
                : tr("Par is the fewest presses that solve a puzzle. Easy to Expert pick a par "
                     "that suits "
                     "the size."),
            "secondary");
    };
    connect(m_size, &SizeFields::changed, this, choiceChanged);
    connect(m_rules, &QComboBox::currentIndexChanged, this, choiceChanged);
    connect(m_par, &QSpinBox::valueChanged, this, choiceChanged);
    connect(m_difficulty, &QButtonGroup::idToggled, this, choiceChanged);
    connect(m_noGuessing, &QCheckBox::toggled, this, choiceChanged);
    connect(&dealer, &Dealer::dealt, this, &NewGameDialog::finish);
    connect(&dealer, &Dealer::failed, this,
            [this](const Error &error) { showStatus(describe(error), "warning"); });
    choiceChanged();
}

void NewGameDialog::accept()
{
    const Puzzle &variant = m_variants[m_rules->currentIndex()];
    const Design design = resized(variant.design(), m_size->chosenSize());
    Puzzle kind = variant.carriedOver(design);
    if (isWithoutGuessing()) {
        kind.rules.locked.clear();
        m_dealer.dealWithoutGuessing(kind, std::get<Grade>(difficulty()));
    } else {
        m_dealer.deal(kind, difficulty());
    }
    showStatus(tr("Searching…"), "accent");
}

void NewGameDialog::reject()
{
    m_dealer.cancel();
    QDialog::reject();
}

QPushButton *NewGameDialog::makeFractalButton()
{
    auto *sizes = new QMenu(this);
    // Each side is one less than a number with many factors of two, and has only one solution.
    for (const int side : {127, 223, 255, 447, 511, 895}) {
        QAction *action = sizes->addAction(sizeText({side, side}), this, [this, side] {
            reject();
            emit fractalChosen({side, side});
        });
        action->setObjectName("fractal" + QString::number(side));
    }
    QPushButton *button = menuButton("fractals", tr("All-on fractal"), sizes);
    button->setAutoDefault(false);
    return button;
}

bool NewGameDialog::isWithoutGuessing() const
{
    return m_noGuessing->isEnabled() && m_noGuessing->isChecked();
}

void NewGameDialog::offerRules(const Puzzle &onScreen)
{
    m_rules->setAccessibleName(tr("Rules"));
    m_variants.push_back(Puzzle::classic(Board(rememberedSize(m_preferences))));
    m_rules->addItem(tr("Classic rules"));
    for (const Preset &preset : presets()) {
        if (!preset.rules.isClassic()) {
            m_variants.push_back(preset.puzzle());
            m_rules->addItem(presetName(preset));
        }
    }
    connect(m_rules, &QComboBox::currentIndexChanged, this, [this](int index) {
        const Rules &rules = m_variants[index].rules;
        m_size->setKind(rules);
        m_size->setChosenSize(dimensionsOf(rules));
        m_size->setEnabled(!std::holds_alternative<Wiring>(rules.reach));
        m_allowance->setEnabled(rules.hasRepeats());
    });
    if (!onScreen.isPlainClassic() || !onScreen.goal.isOneBoard()) {
        m_variants.push_back(onScreen);
        m_rules->addItem(tr("As on screen: %1")
                             .arg(onScreen.isPlainGrid() && !onScreen.rules.isRing()
                                      ? rulesText(onScreen.rules)
                                      : boardName(onScreen) + ", " + rulesText(onScreen.rules)));
        m_rules->setCurrentIndex(m_rules->count() - 1);
    }
}

QLayout *NewGameDialog::makeDifficultyRows()
{
    auto *grid = new QGridLayout;
    grid->setSpacing(10);
    for (int id = 0; id < exactParId; ++id) {
        auto *button = new QRadioButton(gradeName(Grade(id)));
        button->setObjectName(gradeKeys[id]);
        m_difficulty->addButton(button, id);
        grid->addWidget(button, 0, id);
    }
    auto *exact = new QRadioButton(tr("Exact &par"));
    exact->setObjectName("exactPar");
    m_difficulty->addButton(exact, exactParId);
    grid->addWidget(exact, 1, 0);
    grid->addWidget(m_par, 1, 1);

    m_par->setAccessibleName(tr("Par"));
    m_par->setRange(setting::par.lowest, setting::par.highest);
    m_par->setValue(m_preferences.get(setting::par));
    connect(m_par, &QSpinBox::valueChanged, exact, [exact] { exact->setChecked(true); });

    // Tab stops at the one that is chosen, and the arrows go on from there.
    for (QAbstractButton *button : m_difficulty->buttons()) {
        button->setFocusPolicy(Qt::ClickFocus);
        connect(button, &QAbstractButton::toggled, button, [button](bool chosen) {
            button->setFocusPolicy(chosen ? Qt::StrongFocus : Qt::ClickFocus);
        });
    }
    const Difficulty last =
        rememberedDifficulty(m_preferences, Rules::classic(rememberedSize(m_preferences)));
    const Grade *grade = std::get_if<Grade>(&last);
    m_difficulty->button(grade ? int(*grade) : exactParId)->setChecked(true);
    return grid;
}

Difficulty NewGameDialog::difficulty() const
{
    const int id = m_difficulty->checkedId();
    return id == exactParId ? Difficulty(m_par->value()) : Grade(id);
}

void NewGameDialog::showStatus(const QString &text, const QString &role)
{
    m_status->setText(text);
    setRole(m_status, role);
    m_start->setEnabled(m_size->isWithinLimit());
}

void NewGameDialog::finish()
{
    const int id = m_difficulty->checkedId();
    const bool classic = m_rules->currentIndex() == 0;
    if (classic) {
        m_preferences.set(setting::newWidth, m_size->chosenSize().width);
        m_preferences.set(setting::newHeight, m_size->chosenSize().height);
    }
    m_preferences.set(setting::exactPar, classic && id == exactParId);
    if (id == exactParId)
        m_preferences.set(setting::par, m_par->value());
    else
        m_preferences.set(setting::grade, gradeKeys[id]);
    m_preferences.set(setting::noGuessing, isWithoutGuessing());
    m_preferences.set(setting::allowance, m_allowance->currentData().toInt());
    QDialog::accept();
}

} // namespace lightsout
