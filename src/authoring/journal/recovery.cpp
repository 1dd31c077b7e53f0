#include "authoring/journal/recovery.hpp"

#include "authoring/journal/journal.hpp"
#include "authoring/journal/records.hpp"
#include "authoring/play/play_changes.hpp"
#include "document/merge/three_way/merge.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

namespace fs = std::filesystem;
using Changes = IdMap<Transaction::Change>;

std::size_t index_in(const Value& value) {
    return value.as_uint64().value_or(0);
}

/// The state after replaying a journal's records, as plain values.
struct JournalState {
    struct StageState {
        std::vector<Value> steps;
        std::size_t done = 0;
    };

    explicit JournalState(std::span<const Value> records)
        : documents(records.empty() ? std::span<const Value>{} : records.front()["documents"].items()) {
        for (const Value& document : documents) {
            unsaved.push_back(journal::decode_changes(document["changes"]));
        }
        for (const Value& record : std::views::drop(records, 1)) {
            if (record["selection"]) {
                selection = record["selection"];
                continue;
            }
            if (record["play_changes"]) {
                play_changes = record["play_changes"];
                continue;
            }
            StageState& stage = stages[index_in(record["stage"])];
            if (record["step"]) {
                stage.steps.resize(stage.done);
                stage.steps.push_back(record["step"]);
            }
            const std::size_t done =
                std::min(record["step"] ? stage.steps.size() : index_in(record["done"]), stage.steps.size());
            while (!record["past"] && stage.done != done) {
                const bool forward = stage.done < done;
                apply(stage.steps[forward ? stage.done++ : --stage.done], forward);
            }
            stage.done = done;
        }
    }

    void apply(const Value& step, bool forward) {
        for (const Value& document : step["documents"].items()) {
            if (!document["open"] || index_in(document["open"]) >= unsaved.size()) {
                continue;
            }
            Changes& net = unsaved[index_in(document["open"])];
            for (const auto& [id, change] : journal::decode_changes(document["changes"])) {
                Transaction::Change& whole =
                    net.try_emplace(id, forward ? change.before : change.after).first->second;
                whole.after = forward ? change.after : change.before;
                if (whole.before == whole.after) {
                    net.erase(id);
                }
            }
        }
    }

    std::span<const Value> documents;
    std::vector<Changes> unsaved;  // One for each document.
    std::map<std::size_t, StageState> stages;
    Value selection;
    Value play_changes;
};

class Restorer {
public:
    Restorer(Workspace& workspace, fs::path folder, std::span<const Value> records)
        : workspace_(&workspace), folder_(std::move(folder)), state_(records),
          opened_(state_.documents.size()) {}

    bool run() {
        // Open scenes first, because opening a scene closes the prefab views. A prefab whose view cannot be
        // opened is opened as a scene.
        for (const bool as_view : {false, true}) {
            for (std::size_t index = 0; index < opened_.size(); ++index) {
                const Value& entry = state_.documents[index];
                if (as_view == (index_in(entry["stage"]) > 0 && Document::read(file_of(entry)).has_value())) {
                    open(index, as_view);
                }
            }
        }
        for (Stage* stage : workspace_->stages().all()) {
            restore(*stage);
        }
        restore_play_changes();
        workspace_->selection().set_keys(selection_of(state_.selection));
        return complete_;
    }

private:
    struct Opened {
        OpenScene* scene = nullptr;

        /// The document that the journal started from, if the file has changed since.
        std::optional<Document> old_base;
    };

    [[nodiscard]] fs::path file_of(const Value& entry, std::string_view key = "file") const {
        return entry[key] ? workspace_->project().root() / entry[key].text() : fs::path{};
    }

    void warn(std::string message, const fs::path& file) const {
        workspace_->log().report(
            {.severity = Severity::warning, .message = std::move(message), .file = file});
    }

    void open(std::size_t index, bool as_view) {
        const Value& entry = state_.documents[index];
        const fs::path file = file_of(entry);
        const Result<std::string> base_text = read_file(folder_ / entry["base"].text());
        const Result<Document> base =
            base_text.and_then([](const std::string& text) { return Document::parse(text); });
        const bool changed = !file.empty() && read_file(file) != base_text;
        Result<> opened = file.empty() ? fail("")
                          : changed && base && !state_.unsaved[index].empty() && is_another_asset(file, *base)
                              ? fail("the file now holds another asset")
                          : as_view ? workspace_->documents().open_prefab(file)
                                    : workspace_->documents().open_scene(file, OpenMode::beside);
        const bool from_file = opened.has_value();
        if (!from_file && !file.empty()) {
            warn(concat(opened.error().message, state_.unsaved[index].empty()
                                                    ? ""
                                                    : "; your version of it is open as an untitled scene"),
                 file);
            if (state_.unsaved[index].empty()) {
                return;
            }
        }
        if (!from_file) {
            opened = base.and_then(
                [this](const Document& document) { return workspace_->documents().open_untitled(document); });
        }
        if (!workspace_->log().succeeded(opened)) {
            complete_ = false;
            return;
        }
        OpenScene* scene = workspace_->stages().open_documents().back();
        opened_[index] = {.scene = scene,
                          .old_base = from_file && changed && base ? std::optional{*base} : std::nullopt};
    }

    static bool is_another_asset(const fs::path& file, const Document& base) {
        const Result<Document> present = Document::read(file);
        return present && present->id() && base.id() && present->id() != base.id();
    }

    void restore(Stage& stage) {
        Transaction unsaved{""};
        std::optional<std::size_t> old_stage;
        bool any_changed = false;
        for (std::size_t index = 0; index < opened_.size(); ++index) {
            const auto& [scene, old_base] = opened_[index];
            if (scene == nullptr || stage.find(scene->live()) == nullptr) {
                continue;
            }
            old_stage = old_stage.value_or(index_in(state_.documents[index]["stage"]));
            any_changed = any_changed || old_base || state_.documents[index]["changed_outside"];
            for (const auto& [id, change] :
                 old_base ? merged(*scene, *old_base, state_.unsaved[index]) : state_.unsaved[index]) {
                unsaved.record(scene->document(), id, change);
            }
        }
        History history = old_stage ? history_of(state_.stages[*old_stage]) : History{};
        if (any_changed) {
            history.note_outside_change();
        }
        stage.restore(unsaved, std::move(history));
    }

    /// Returns the changes that turn the file's current content into its merge with the unsaved edits.
    [[nodiscard]] Changes merged(const OpenScene& scene, const Document& base, const Changes& unsaved) const {
        Document ours = base;
        for (const auto& [id, change] : unsaved) {
            ours.put(id, change.after);
        }
        Document& theirs = *scene.document();
        const Merged<Document> merge =
            merge_documents(base, ours, theirs,
                            SideLabels{SideSources{.ours = "recovered edits", .theirs = "the file on disk"}});
        theirs.keep_spare_prefabs(merge.content.header()["prefabs"]);
        Changes changes;
        for (const auto& [id, entity] : theirs.entities()) {
            changes[id].before = entity;
        }
        for (const auto& [id, entity] : merge.content.entities()) {
            changes[id].after = entity;
        }
        if (theirs.to_value()["entities"] != merge.content.to_value()["entities"]) {
            warn(concat("the file has changed since the crash, so your edits were merged with it",
                        merge.conflicts.empty() ? ""
                                                : concat("; that left ", counted(merge.conflicts.size(),
                                                                                 "conflict", "conflicts"))),
                 scene.file());
        }
        return changes;
    }

    [[nodiscard]] History history_of(const JournalState::StageState& old) const {
        History history;
        std::size_t undone = 0;
        for (const auto& [index, record] : std::views::enumerate(old.steps)) {
            History::Step step{.transaction = Transaction{std::string{record["label"].text()}},
                               .selected_before = selection_of(record["selected_before"]),
                               .selected_after = selection_of(record["selected_after"]),
                               .summary = std::string{record["summary"].text()}};
            for (const Value& entry : record["documents"].items()) {
                const std::shared_ptr<Document> document = document_of(entry);
                for (const auto& [id, change] :
                     document ? journal::decode_changes(entry["changes"]) : Changes{}) {
                    step.transaction.record(document, id, change);
                }
            }
            for (const Value& entry : record["files"].items()) {
                step.files.push_back({.from = file_of(entry, "from"),
                                      .to = file_of(entry, "to"),
                                      .trashed = file_of(entry, "trashed"),
                                      .trashed_meta = file_of(entry, "trashed_meta")});
            }
            undone += !step.empty() && std::cmp_greater_equal(index, old.done) ? 1 : 0;
            history.push(std::move(step));
        }
        for (; undone > 0; --undone) {
            history.step_back();
        }
        return history;
    }

    [[nodiscard]] OpenScene* scene_at(const Value& index) const {
        return index_in(index) < opened_.size() ? opened_[index_in(index)].scene : nullptr;
    }

    void restore_play_changes() const {
        for (const Value& record : state_.play_changes.items()) {
            if (const OpenScene* scene = scene_at(record["document"])) {
                workspace_->play_mode().edits().restore_change(
                    {.description = std::string{record["description"].text()},
                     .entity = {.scene = scene->live(),
                                .id = parse_id(record["entity"].text()).value_or(root_id)},
                     .command = record["command"]});
            }
        }
    }

    [[nodiscard]] std::shared_ptr<Document> document_of(const Value& entry) const {
        if (!entry["open"]) {
            return std::make_shared<Document>(parse_id(entry["id"].text()).value_or(root_id), file_of(entry));
        }
        const OpenScene* scene = scene_at(entry["open"]);
        return scene != nullptr ? scene->document() : nullptr;
    }

    [[nodiscard]] std::vector<EntityKey> selection_of(const Value& pairs) const {
        std::vector<EntityKey> keys;
        for (std::size_t at = 0; at + 1 < pairs.items().size(); at += 2) {
            if (const OpenScene* scene = scene_at(pairs.items()[at])) {
                keys.push_back(
                    {.scene = scene->live(), .id = parse_id(pairs.items()[at + 1].text()).value_or(root_id)});
            }
        }
        return keys;
    }

    Workspace* workspace_;
    fs::path folder_;
    JournalState state_;
    std::vector<Opened> opened_;
    bool complete_ = true;
};

}  // namespace

AbandonedJournal::AbandonedJournal(fs::path folder, os::FileLock lock)
    : folder_(std::move(folder)), lock_(std::move(lock)) {
    journal::Lines lines = journal::read_lines(read_file(folder_ / journal::log_name).value_or(""));
    records_ = std::move(lines.records);
    torn_ = lines.torn;
}

std::vector<std::string> AbandonedJournal::unsaved() const {
    const JournalState state{records_};
    std::vector<std::string> titles;
    for (const auto& [index, document, changes] :
         std::views::zip(std::views::iota(0UZ), state.documents, state.unsaved)) {
        const auto document_of = [](const Value& change) { return index_in(change["document"]); };
        if (!changes.empty() || std::ranges::contains(state.play_changes.items(), index, document_of)) {
            titles.push_back(document["file"] ? fs::path{document["file"].text()}.stem().string()
                                              : "Untitled");
        }
    }
    return titles;
}

bool AbandonedJournal::restore(Workspace& workspace) const {
    if (torn_) {
        workspace.log().warning("the end of the journal is damaged; the edits before that are restored");
    }
    return Restorer{workspace, folder_, records_}.run();
}

void AbandonedJournal::discard() {
    journal::remove_folder(folder_);
}

JournalSurvey survey_journals(const Project& project) {
    std::vector<std::pair<std::int64_t, fs::path>> folders;
    std::error_code error;
    for (fs::directory_iterator entry{journals_folder(project), error}, end; entry != end;
         entry.increment(error)) {
        if (const std::optional<FileStamp> log = stamp_of(entry->path() / journal::log_name)) {
            folders.emplace_back(log->modified_ns, entry->path());
        }
    }
    std::ranges::sort(folders, std::greater{});
    JournalSurvey survey;
    for (const fs::path& folder : std::views::values(folders)) {
        if (Result<os::FileLock> lock = os::FileLock::open(folder / journal::lock_name);
            lock && lock->acquire()) {
            survey.abandoned.emplace_back(folder, *std::move(lock));
        } else if (lock) {
            ++survey.in_use;
        }
    }
    return survey;
}

}  // namespace tenon
