#include "authoring/journal/journal.hpp"

#include "authoring/journal/records.hpp"
#include "authoring/play/play_changes.hpp"
#include "base/os/machine.hpp"
#include "document/json/json.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

namespace fs = std::filesystem;

Value count_value(std::size_t count) {
    return Value::number(std::uint64_t{count});
}

IdMap<Transaction::Change> unsaved_changes(const Document& document) {
    IdMap<Transaction::Change> changes;
    for (const auto& [id, saved] : document.as_saved()) {
        changes[id] = {.before = saved,
                       .after = document.find(id) != nullptr ? *document.find(id) : StoredEntity{}};
    }
    return changes;
}

/// Stores a path inside the project as relative, because the project may be moved before the journal is read.
Value path_value(const fs::path& file, const Project& project) {
    return file.empty()
               ? Value{}
               : Value::string(
                     (lies_within(file, project.root()) ? file.lexically_relative(project.root()) : file)
                         .native());
}

}  // namespace

fs::path journals_folder(const Project& project) {
    // Do not write into the folder of a scene that has no project.
    return project.is_stand_in()
               ? os::user_cache_folder() / "tenon/journals" / to_string(id_from_text(project.root().native()))
               : project.local_folder() / "journal";
}

Journal::Journal(Workspace& workspace)
    : workspace_(&workspace), folder_(journals_folder(workspace.project()) / to_string(IdSource{}.next())),
      connections_{workspace.changed.connect([this] { catch_up(); }),
                   workspace.world_replaced.connect([this] { catch_up(); }),
                   workspace.selection().changed.connect([this] { note_selection(); })} {
    catch_up();
}

Journal::~Journal() {
    journal::remove_folder(folder_);
}

Result<> Journal::open() {
    return (workspace_->project().is_stand_in() ? Result<>{} : workspace_->project().make_local_folder())
        .and_then([this] {
            std::error_code ignored;
            fs::create_directories(folder_, ignored);
            return os::FileLock::open(folder_ / journal::lock_name);
        })
        .and_then([this](os::FileLock lock) -> Result<> {
            // Another editor may be checking whether the journal is abandoned.
            constexpr int timeout_ms = 200;
            lock_ = std::move(lock);
            documents_.clear();
            return lock_->acquire(timeout_ms) ? Result<>{} : fail("its folder is locked", folder_);
        });
}

void Journal::catch_up() {
    std::vector<KnownDocument> documents = open_documents();
    const std::vector<Stage*> stages = workspace_->stages().all();
    const bool only_steps =
        current_ && documents == documents_ &&
        std::ranges::equal(stages, histories_, [](const Stage* stage, const KnownHistory& known) {
            return stage->history().revision() == known.revision;
        });
    // After a failure, rewrite the journal: the log may end in a partial line, or .tenon/ may have been
    // deleted.
    Result<> written = only_steps ? append_new_records() : fail("");
    if (!written) {
        written = (stamp_of(folder_ / journal::lock_name) ? Result<>{} : open()).and_then([&] {
            return start_over(std::move(documents));
        });
    }
    current_ = written.has_value();
    if (!written && !failure_logged_) {
        workspace_->log().report(
            {.severity = Severity::warning,
             .message = concat("a crash would lose unsaved edits, as the journal cannot be written: ",
                               written.error().message),
             .file = written.error().file});
    }
    failure_logged_ = !written;
}

/// The selection can change in the middle of an edit, so this must not read any document. A failed write is
/// not reported here: the next edit rewrites the journal, and reports the error if that fails too.
void Journal::note_selection() {
    if (const std::string line = current_ ? selection_record() : ""; !line.empty()) {
        current_ = append_to_file(folder_ / journal::log_name, line).has_value();
    }
}

std::string Journal::selection_record() {
    if (workspace_->play_mode().state() != PlayState::editing ||
        workspace_->selection().keys() == selection_) {
        return {};
    }
    selection_ = workspace_->selection().keys();
    return journal::to_line(make_object({{"selection", encode(selection_)}}));
}

std::string Journal::play_changes_record() {
    std::vector<Value> records;
    for (const PlayChange& change : workspace_->play_mode().edits().unkept_edits()) {
        if (const auto open = std::ranges::find(documents_, change.entity.scene, &KnownDocument::scene);
            open != documents_.end()) {
            records.push_back(
                make_object({{"description", Value::string(change.description)},
                             {"document", Value::number(std::int64_t{open - documents_.begin()})},
                             {"entity", Value::string(spell_id(change.entity.id))},
                             {"command", change.command}}));
        }
    }
    const Value changes = records.empty() ? Value{} : Value::array(records);
    if (std::exchange(play_changes_, changes) == changes) {
        return {};
    }
    return journal::to_line(make_object({{"play_changes", changes ? changes : Value::array({})}}));
}

std::vector<Journal::KnownDocument> Journal::open_documents() const {
    std::vector<KnownDocument> documents;
    for (const auto& [index, stage] : std::views::enumerate(workspace_->stages().all())) {
        for (const auto& scene : stage->scenes()) {
            documents.push_back({.scene = scene->live(),
                                 .document = scene->document().get(),
                                 .file = scene->file(),
                                 .saves = scene->document()->saves(),
                                 .stage = static_cast<std::size_t>(index)});
        }
    }
    return documents;
}

Result<> Journal::start_over(std::vector<KnownDocument> documents) {
    std::vector<std::string> bases;
    std::vector<Value> entries;
    for (const KnownDocument& document : documents) {
        const auto known = std::ranges::find(documents_, document);
        const Result<std::string> base =
            known != documents_.end() ? bases_[static_cast<std::size_t>(known - documents_.begin())]
                                      : write_base(*workspace_->stages().find_document(document.scene));
        if (!base) {
            return std::unexpected{base.error()};
        }
        bases.push_back(*base);
        const History& history = workspace_->stages().all()[document.stage]->history();
        const bool changed_outside =
            !history.steps().empty() && history.predates_outside_change(history.steps().front());
        entries.push_back(
            make_object({{"stage", count_value(document.stage)},
                         {"changed_outside", changed_outside ? Value::boolean(true) : Value{}},
                         {"file", path_value(document.file, workspace_->project())},
                         {"base", Value::string(*base)},
                         {"changes", journal::encode_changes(unsaved_changes(*document.document))}}));
    }
    documents_ = std::move(documents);
    bases_ = std::move(bases);

    std::string text = journal::to_line(
        make_object({{"tenon", count_value(format_version)}, {"documents", Value::array(entries)}}));
    histories_.clear();
    for (const Stage* stage : workspace_->stages().all()) {
        const History& history = stage->history();
        const Value index = count_value(histories_.size());
        for (const History::Step& step : history.steps()) {
            text += journal::to_line(
                make_object({{"stage", index}, {"past", Value::boolean(true)}, {"step", encode(step)}}));
        }
        text += journal::to_line(make_object(
            {{"stage", index}, {"past", Value::boolean(true)}, {"done", count_value(history.done())}}));
        histories_.push_back({.revision = history.revision(),
                              .last_step = history.steps().empty() ? 0 : history.steps().back().serial,
                              .done = history.done()});
    }
    text += journal::to_line(make_object({{"selection", encode(selection_)}})) + selection_record();
    play_changes_ = {};
    text += play_changes_record();
    return write_scratch_file(folder_ / journal::log_name, text).transform([this] {
        flusher_.request();
        std::error_code error;
        for (fs::directory_iterator entry{folder_, error}, end; entry != end; entry.increment(error)) {
            if (entry->path().extension() == ".base" &&
                !std::ranges::contains(bases_, entry->path().filename().native())) {
                fs::remove(entry->path(), error);
            }
        }
    });
}

Result<std::string> Journal::write_base(const OpenScene& scene) {
    std::string name = concat(++bases_written_, ".base");
    // Copying the file is much faster than serializing the document.
    if (std::error_code error; !scene.file().empty() && fs::copy_file(scene.file(), folder_ / name, error) &&
                               !scene.changed_on_disk()) {
        return name;
    }
    return write_scratch_file(folder_ / name, scene.document()->without_unsaved_edits().text())
        .transform([&] { return name; });
}

Result<> Journal::append_new_records() {
    std::string text;
    const std::vector<Stage*> stages = workspace_->stages().all();
    for (std::size_t index = 0; index < stages.size(); ++index) {
        const History& history = stages[index]->history();
        KnownHistory& known = histories_[index];
        const auto move_to = [&](std::size_t done) {
            if (std::exchange(known.done, done) != done) {
                text += journal::to_line(
                    make_object({{"stage", count_value(index)}, {"done", count_value(done)}}));
            }
        };
        const auto first_new =
            std::ranges::upper_bound(history.steps(), known.last_step, {}, &History::Step::serial);
        for (auto step = first_new; step != history.steps().end(); ++step) {
            move_to(static_cast<std::size_t>(step - history.steps().begin()));
            text += journal::to_line(make_object({{"stage", count_value(index)}, {"step", encode(*step)}}));
            known.last_step = step->serial;
            ++known.done;
        }
        move_to(history.done());
    }
    text += play_changes_record();
    return text.empty()
               ? Result<>{}
               : append_to_file(folder_ / journal::log_name, text).transform([this] { flusher_.request(); });
}

Value Journal::encode(const std::vector<EntityKey>& selection) const {
    std::vector<Value> pairs;
    for (const EntityKey& key : selection) {
        if (const auto open = std::ranges::find(documents_, key.scene, &KnownDocument::scene);
            open != documents_.end()) {
            pairs.push_back(Value::number(std::int64_t{open - documents_.begin()}));
            pairs.push_back(Value::string(spell_id(key.id)));
        }
    }
    return Value::array(pairs);
}

Value Journal::encode(const History::Step& step) const {
    std::vector<Value> documents;
    for (const auto& [document, entities] : step.transaction.documents()) {
        // A document that is not open is a prefab that the step wrote to.
        const auto open = std::ranges::find(documents_, document.get(), &KnownDocument::document);
        const bool is_open = open != documents_.end();
        documents.push_back(
            make_object({{"open", is_open ? Value::number(std::int64_t{open - documents_.begin()}) : Value{}},
                         {"file", is_open ? Value{} : path_value(document->file(), workspace_->project())},
                         {"id", is_open ? Value{} : document->header()["id"]},
                         {"changes", journal::encode_changes(entities)}}));
    }
    std::vector<Value> files;
    for (const FileChange& change : step.files) {
        const Project& project = workspace_->project();
        files.push_back(make_object({{"from", path_value(change.from, project)},
                                     {"to", path_value(change.to, project)},
                                     {"trashed", path_value(change.trashed, project)},
                                     {"trashed_meta", path_value(change.trashed_meta, project)}}));
    }
    return make_object({{"label", Value::string(step.transaction.label())},
                        {"summary", Value::string(step.summary)},
                        {"files", files.empty() ? Value{} : Value::array(files)},
                        {"documents", Value::array(documents)},
                        {"selected_before", encode(step.selected_before)},
                        {"selected_after", encode(step.selected_after)}});
}

}  // namespace tenon
