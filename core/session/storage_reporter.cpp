#include "core/session/storage_reporter.h"

#include "core/formats/pack_file.h"
#include "core/text/wording.h"

#include <QDir>
#include <QTimer>

namespace lightsout {

void StorageReporter::report()
{
    for (const StorageProblem &problem : m_folder.takeProblems()) {
        const QString cause = describe(problem.error);
        // Report a full disk or a read-only folder once, not once for each file.
        const bool unwritable = problem.error.kind == Error::Kind::CannotWrite
                                || problem.error.kind == Error::Kind::CannotReplace
                                || problem.error.kind == Error::Kind::FolderNotWritable;
        const QString trouble =
            unwritable ? "unwritable" : cause + problem.keptAs + QFileInfo(problem.path).suffix();
        if (m_reported.contains(trouble))
            continue;
        m_reported << trouble;

        const QString name = QFileInfo(problem.path).fileName();
        const QString keptAt =
            QDir::toNativeSeparators(problem.keptAs.isEmpty() ? problem.path : problem.keptAs);
        QString headline = tr("“%1” could not be loaded.").arg(name);
        QString detail = tr("%1\n\nIt has been kept as %2. A new file takes its place, without the "
                            "stars or the game that only this one held.")
                             .arg(cause, QDir::toNativeSeparators(problem.keptAs));
        if (name.startsWith("draft.") && !unwritable) {
            headline = tr("The pack that you were making could not be loaded.");
            detail =
                tr("%1\n\nIt is kept as %2, and a new pack takes its place.").arg(cause, keptAt);
        } else if (QFileInfo(problem.path).dir().dirName() == "games" && !unwritable) {
            headline = tr("One of your games in Solve could not be loaded.");
            detail = tr("%1\n\nThe others are safe. The file is at %2.").arg(cause, keptAt);
        } else if (problem.path.endsWith(packSuffix) && !unwritable) {
            headline = tr("A pack of levels could not be loaded.");
            detail = tr("%1\n\nIts stars and all other levels are safe. The file is at %2.")
                         .arg(cause, keptAt);
        } else if (problem.keptAs.isEmpty() && !unwritable && name != "progress.json") {
            detail = tr("%1\n\nThe file is left as it is. Games that you leave unfinished still "
                        "wait in Game → Unfinished Games.")
                         .arg(cause);
        } else if (problem.keptAs.isEmpty()) {
            headline = tr("Your progress is not being saved.");
            detail = tr("%1: %2\n\nThe file is left as it is. You can play on, and saving will be "
                        "tried again as you do.")
                         .arg(QDir::toNativeSeparators(problem.path), cause);
        }
        QTimer::singleShot(0, this, [=, this] { emit reported(headline, detail); });
    }
}

} // namespace lightsout
