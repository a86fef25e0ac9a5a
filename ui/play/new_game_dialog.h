#pragma once

#include "core/game/generator.h"

#include <QDialog>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace lightsout {

class Dealer;
class Preferences;
class SizeFields;

/// Asks for rules, a size and a difficulty. It stays open until such a puzzle has been dealt, so
/// that a par that cannot be had is corrected on the spot, and only then remembers the choice.
class NewGameDialog : public QDialog
{
    Q_OBJECT

public:
    NewGameDialog(const Puzzle &onScreen, Dealer &dealer, Preferences &preferences,
                  QWidget *parent);

    void accept() override;
    void reject() override;

signals:
    /// The fully lit classic board of this size is to be shown with its solution.
    void fractalChosen(lightsout::Size size);

private:
    QPushButton *makeFractalButton();
    bool isWithoutGuessing() const;
    void offerRules(const Puzzle &onScreen);
    QLayout *makeDifficultyRows();
    Difficulty difficulty() const;
    void showStatus(const QString &text, const QString &role);
    void finish();

    Dealer &m_dealer;
    Preferences &m_preferences;
    /// Rules and a goal for each entry of m_rules.
    std::vector<Puzzle> m_variants;
    QComboBox *m_rules;
    SizeFields *m_size;
    QButtonGroup *m_difficulty;
    QSpinBox *m_par;
    QCheckBox *m_noGuessing;
    QComboBox *m_allowance;
    QLabel *m_status;
    QPushButton *m_start = nullptr;
};

} // namespace lightsout
