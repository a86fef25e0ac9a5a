#pragma once

#include "core/solve/repair.h"
#include "ui/learn/lesson.h"

class QPushButton;

namespace lightsout {

/// The proof that a board cannot be solved, and the smallest change that lets it be.
class ImpossibleLesson : public Lesson
{
    Q_OBJECT

public:
    explicit ImpossibleLesson(const LessonParts &parts);

protected:
    BoardMarks present() override;
    bool appliesTo(const Puzzle &) const override { return true; }

private:
    QString proofText(const Board &witness) const;
    QString pressText(const Board &witness) const;
    QString orderText() const;
    const Count &oneIn() const;
    QString solvableText() const;
    void showRepair();
    void applyRepair();

    QLabel *m_proof;
    QLabel *m_press;
    QLabel *m_repairText;
    QPushButton *m_apply;
    QWidget *m_repairCard;

    /// No press changes a repair, so it is found once for a puzzle.
    Puzzle m_repaired;
    std::optional<Repair> m_repair;
    TaskRunner m_repairer;
    /// What the last repair made of its puzzle.
    Puzzle m_outcome;
};

} // namespace lightsout
