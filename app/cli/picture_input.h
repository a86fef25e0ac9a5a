#pragma once

#include "app/cli/arguments.h"
#include "core/formats/formats.h"
#include "core/picture/picture_reader.h"
#include "core/solve/exact_solver.h"

#include <QJsonObject>

namespace lightsout::cli {

QList<QCommandLineOption> pictureOptions();

/// A picture given as a command's file, read with the help of the options.
class InputPicture
{
public:
    /// Throws a Failure if the reading is unsure and there is no --guess.
    InputPicture(QImage image, const Arguments &arguments, const ReadOptions &options);

    BareBoard board() const { return {Design(m_reading.rules()), m_reading.lights()}; }
    /// Which colour was taken as which state, and any doubt.
    QString summary() const;
    QJsonObject toJson() const;
    /// The picture with the presses marked.
    QImage withAnswer(const Answer &answer) const;
    /// It twice, for the goals of all in state 0 and all in state 1.
    QImage withAnswers(const Answer &first, const Answer &second) const;

    /// It has two colours, and no option has said which of them wins.
    bool leavesGoalOpen() const { return m_leavesGoalOpen; }
    /// "grey (#b8b0cc)".
    QString colourOf(int state) const { return nameOfLook(m_reading.stateLooks[state]); }

private:
    /// The look that a colour's name or a light stands for; empty if it is neither.
    QString nameOfLook(int look) const;
    /// Empty if the reading is sure.
    QString doubt() const;

    QImage m_image;
    PictureReading m_reading;
    bool m_isOrderGuessed = false;
    bool m_leavesGoalOpen = false;
};

} // namespace lightsout::cli
