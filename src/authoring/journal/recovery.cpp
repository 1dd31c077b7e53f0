#include "authoring/journal/recovery.hpp"

#include "authoring/journal/journal.hpp"
#include "authoring/journal/records.hpp"
#include "base/text.hpp"
#include "document/findings.hpp"
#include "document/rebase.hpp"

#include <algorithm>

namespace tenon {
namespace {

namespace fs = std::filesystem;
using Changes = IdMap<Transaction::Change>;

std::size_t index_in(const Value& value) {
    return value.as_uint64().value_or(0);
}

/// Where a journal's records lead, as plain values.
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
    std::vector<Changes> unsaved;  // of each document
    std::map<std::size_t, StageState> stages;
};

class Restorer {
public:
    Restorer(Workspace& workspace, fs::path folder, std::span<const Value> records)
        : workspace_(&workspace), folder_(std::move(folder)), state_(records),
          opened_(state_.documents.size()) {}

    bool run() {
        // A prefab whose view cannot be opened becomes a scene, and opening a scene would leave the views.
        for (const bool as_view : {false, true}) {
            for (std::size_t index = 0; index < opened_.size(); ++index) {
                const Value& entry = state_.documents[index];
                if (as_view == (index_in(entry["stage"]) > 0 && Document::read(file_of(entry)).has_value())) {
                    open(index, as_view);
                }
            }
        }
        for (Stage* stage : workspace_->stages()) {
            restore(*stage);
        }
        return complete_;
    }

private:
    struct Opened {
        OpenScene* scene = nullptr;
        bool diverged = false;  ///< Its file holds something else than the journal started from.
    };

    [[nodiscard]] fs::path file_of(const Value& entry) const {
        return entry["file"] ? workspace_->project().root() / entry["file"].text() : fs::path{};
    }

    void warn(std::string message, const fs::path& file) const {
        workspace_->log().report(
            {.severity = Severity::warning, .message = std::move(message), .file = file});
    }

    void open(std::size_t index, bool as_view) {
        const Value& entry = state_.documents[index];
        const fs::path file = file_of(entry);
        const Result<std::string> base = read_file(folder_ / entry["base"].text());
        Result<> opened = file.empty() ? fail("")
                          : as_view    ? workspace_->open_prefab(file)
                                       : workspace_->open_scene(file, OpenMode::beside);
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
            opened = base.and_then([](const std::string& text) { return Document::parse(text); })
                         .and_then([this](Document document) {
                             return workspace_->open_untitled(std::move(document));
                         });
        }
        if (!workspace_->log().succeeded(opened)) {
            complete_ = false;
            return;
        }
        OpenScene* scene = workspace_->open_documents().back();
        opened_[index] = {.scene = scene,
                          .diverged = from_file && read_file(file) != base &&
                                      !was_saved(*scene->document(), base, state_.unsaved[index])};
    }

    /// Whether the file has the entities that the journal leads to: the editor died just after saving it.
    static bool was_saved(const Document& on_disk, const Result<std::string>& base, const Changes& unsaved) {
        Result<Document> expected =
            base.and_then([](const std::string& text) { return Document::parse(text); });
        if (!expected) {
            return false;
        }
        for (const auto& [id, change] : unsaved) {
            expected->put(id, change.after);
        }
        return expected->to_value()["entities"] == on_disk.to_value()["entities"];
    }

    void restore(Stage& stage) {
        Transaction unsaved{""};
        std::vector<std::size_t> diverged;
        std::optional<std::size_t> old_stage;
        for (std::size_t index = 0; index < opened_.size(); ++index) {
            if (opened_[index].scene == nullptr || stage.find(opened_[index].scene->live()) == nullptr) {
                continue;
            }
            old_stage = old_stage.value_or(index_in(state_.documents[index]["stage"]));
            if (opened_[index].diverged) {
                diverged.push_back(index);
                continue;
            }
            for (const auto& [id, change] : state_.unsaved[index]) {
                unsaved.record(opened_[index].scene->document(), id, change);
            }
        }
        stage.restore(unsaved, old_stage ? history_of(state_.stages[*old_stage]) : History{});
        for (const std::size_t index : diverged) {
            merge(stage, *opened_[index].scene, state_.unsaved[index]);
        }
    }

    /// Without what concerns a file that has changed: undoing that would also undo what others did there.
    History history_of(const JournalState::StageState& old) const {
        History history;
        std::size_t undone = 0;
        for (const auto& [index, record] : std::views::enumerate(old.steps)) {
            History::Step step{.transaction = Transaction{std::string{record["label"].text()}},
                               .selected_before = selection_of(record["selected_before"]),
                               .selected_after = selection_of(record["selected_after"])};
            for (const Value& entry : record["documents"].items()) {
                const std::shared_ptr<Document> document = document_of(entry);
                for (const auto& [id, change] :
                     document ? journal::decode_changes(entry["changes"]) : Changes{}) {
                    step.transaction.record(document, id, change);
                }
            }
            undone += !step.transaction.empty() && std::cmp_greater_equal(index, old.done) ? 1 : 0;
            history.push(std::move(step));
        }
        for (; undone > 0; --undone) {
            history.step_back();
        }
        return history;
    }

    [[nodiscard]] std::shared_ptr<Document> document_of(const Value& entry) const {
        if (!entry["open"]) {
            return std::make_shared<Document>(parse_id(entry["id"].text()).value_or(root_id), file_of(entry));
        }
        const Opened opened =
            index_in(entry["open"]) < opened_.size() ? opened_[index_in(entry["open"])] : Opened{};
        return opened.scene != nullptr && !opened.diverged ? opened.scene->document() : nullptr;
    }

    [[nodiscard]] std::vector<EntityKey> selection_of(const Value& pairs) const {
        std::vector<EntityKey> keys;
        for (std::size_t at = 0; at + 1 < pairs.items().size(); at += 2) {
            const std::size_t index = index_in(pairs.items()[at]);
            if (index < opened_.size() && opened_[index].scene != nullptr) {
                keys.push_back({.scene = opened_[index].scene->live(),
                                .id = parse_id(pairs.items()[at + 1].text()).value_or(root_id)});
            }
        }
        return keys;
    }

    /// What was edited here and deleted there comes back, rather than be lost.
    static Value laid_over(const Value& theirs, const Transaction::Change& change) {
        return theirs && change.after.fields
                   ? rebased(theirs, change.before.fields, change.after.fields, Shape::entity)
                   : change.after.fields;
    }

    static bool replaces_changes(const Value& ours, const Value& base, const Value& theirs) {
        return theirs != base && (ours ? rebased(ours, base, theirs, Shape::entity) != ours : bool{theirs});
    }

    void merge(Stage& stage, OpenScene& scene, const Changes& unsaved) {
        if (unsaved.empty()) {
            return;
        }
        std::vector<std::string> contested;
        const Result<> merged = stage.edit(concat("Recover ", scene.title()), [&](StageEdit& stage_edit) {
            return stage_edit.in(scene.live()).and_then([&](SceneEdit edit) {
                for (const auto& [id, change] : unsaved) {
                    const StoredEntity* stored = scene.document()->find(id);
                    const Value theirs = stored != nullptr ? stored->fields : Value{};
                    const Value ours = laid_over(theirs, change);
                    if (replaces_changes(ours, change.before.fields, theirs)) {
                        contested.push_back(entity_label((ours ? ours : theirs)["name"].text(), id));
                    }
                    edit.store(id, ours, change.after.key.text());
                }
                return edit.sync();
            });
        });
        complete_ = workspace_->log().succeeded(merged) && complete_;
        if (merged) {
            warn(concat(
                     "the file has changed since the crash, so your edits are laid over it as one undo step",
                     contested.empty()
                         ? ""
                         : concat("; yours replace other changes to ", join_text(contested, ", "))),
                 scene.file());
        }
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
    for (const auto& [document, changes] : std::views::zip(state.documents, state.unsaved)) {
        if (!changes.empty()) {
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
