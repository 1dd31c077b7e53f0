#include "editor/startup/first_scenes.hpp"

#include "authoring/journal/recovery.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QCheckBox>
#include <QMessageBox>
#include <QPushButton>

namespace tenon::editor {
namespace {

struct AfterCrash {
    enum class Work : std::uint8_t { recover, discard, keep_for_later };

    Work work = Work::keep_for_later;
    bool plugins_off = false;
};

AfterCrash ask_after_crash(const std::vector<std::string>& unsaved, bool has_code) {
    QMessageBox box;
    box.setWindowTitle("Tenon");
    box.setIconPixmap(icon("life-ring", colors::accent_text).pixmap(QSize{36, 36}, box.devicePixelRatio()));
    box.setTextFormat(Qt::PlainText);
    box.setText("The editor did not close properly last time.");
    box.setInformativeText(
        unsaved.empty()
            ? "Everything had been saved."
            : to_qt(concat("Your unsaved changes to “", join_text(unsaved, "”, “"),
                           "” are safe, with their undo history. Recovering them does not save any file.")));
    if (has_code) {
        box.setCheckBox(new QCheckBox{"Start with plugins off, in case they were the cause"});
        box.checkBox()->setObjectName("plugins_off");
    }
    QPushButton* recover = box.addButton(unsaved.empty() ? "Continue" : "Recover", QMessageBox::AcceptRole);
    const QPushButton* discard =
        unsaved.empty() ? nullptr : box.addButton("Discard", QMessageBox::DestructiveRole);
    box.setEscapeButton(unsaved.empty() ? recover : box.addButton("Ask Next Time", QMessageBox::RejectRole));
    box.setDefaultButton(recover);
    box.exec();
    return {.work = box.clickedButton() == recover   ? AfterCrash::Work::recover
                    : box.clickedButton() == discard ? AfterCrash::Work::discard
                                                     : AfterCrash::Work::keep_for_later,
            .plugins_off = has_code && box.checkBox()->isChecked()};
}

bool has_code(const Project& project) {
    return !plugin_files(project, PackageGraph::of(project).sources, {.for_editor = true}).empty();
}

/// Returns whether the journal's work was restored.
bool offer_recovery(Workspace& workspace, AbandonedJournal& journal) {
    const bool wanted_plugins = workspace.code().reloader().enabled();
    const bool offer_plugins_off = wanted_plugins && has_code(workspace.project());
    // The dialog runs the event loop, which would load the plugins.
    workspace.code().set_plugins_enabled(false);
    const AfterCrash answer = journal.unsaved().empty() && !offer_plugins_off
                                  ? AfterCrash{.work = AfterCrash::Work::discard}
                                  : ask_after_crash(journal.unsaved(), offer_plugins_off);
    const bool restored =
        answer.work == AfterCrash::Work::recover && !journal.unsaved().empty() && journal.restore(workspace);
    workspace.code().set_plugins_enabled(wanted_plugins && !answer.plugins_off);
    if (answer.work == AfterCrash::Work::discard) {
        journal.discard();
    }
    return restored;
}

}  // namespace

void open_first_scenes(EditorContext& context, const std::filesystem::path& scene,
                       const std::optional<Restart>& restart) {
    Workspace& workspace = context.workspace();
    JournalSurvey survey = survey_journals(workspace.project());
    if (survey.in_use > 0) {
        context.log().warning(
            "another editor has this project open; the files that it saves appear here as changes on disk");
    }
    // After a restart, use the editor's own journal. Otherwise prefer a journal with unsaved work. Any others
    // are offered at the next start.
    const auto without_work = std::ranges::stable_partition(
        survey.abandoned, [](const AbandonedJournal& each) { return !each.unsaved().empty(); });
    const auto journal =
        restart ? std::ranges::find(survey.abandoned, restart->journal, &AbandonedJournal::folder)
                : survey.abandoned.begin();
    const bool restored = journal != survey.abandoned.end() &&
                          (restart ? journal->restore(workspace) : offer_recovery(workspace, *journal));
    if (restart) {
        context.log().error(
            concat(restart->fault, ", so the editor restarted", restored ? "; your work was recovered" : ""));
    }
    if (!workspace.stages().shows_prefab()) {
        workspace.documents().open_first_scenes(scene);
    }
    if (context.start_journal() && restored) {
        journal->discard();
    }
    std::ranges::for_each(without_work, &AbandonedJournal::discard);
    if (!workspace.code().reloader().enabled()) {
        context.log().warning("plugins are off, and their values are kept; Code > Run Plugins turns them on");
    }
}

}  // namespace tenon::editor
