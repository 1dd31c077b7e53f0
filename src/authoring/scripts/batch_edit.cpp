#include "authoring/scripts/batch_edit.hpp"

#include "assets/models/model_cache.hpp"
#include "authoring/edits/captured_edit.hpp"
#include "authoring/prefabs/prefab_edit.hpp"
#include "authoring/scripts/draft.hpp"
#include "authoring/stage.hpp"
#include "document/codec.hpp"
#include "project/project_lock.hpp"
#include "project/scripts.hpp"

#include <tenon/text.hpp>

#include <ranges>

namespace tenon {
namespace {

namespace fs = std::filesystem;

template <class T>
T or_throw(Result<T> result) {
    if (!result) {
        const Diagnostic& error = result.error();
        const std::string place = error.line > 0 ? concat(':', error.line, ": ") : ": ";
        throw std::runtime_error{error.file.empty() ? error.message
                                                    : concat(display_path(error.file), place, error.message)};
    }
    if constexpr (!std::is_void_v<T>) {
        return *std::move(result);
    }
}

/// The script's changes to the world are captured, and written to the document before each command.
class BatchEdit final : public Authoring {
public:
    BatchEdit(const fs::path& root, std::shared_ptr<const Registry> registry, const BatchSettings& settings,
              Log& log)
        : settings_(&settings), assets_(root), models_(assets_, log),
          stage_(std::move(registry), assets_, models_, log, selection_,
                 settings.seed ? IdSource{*settings.seed} : IdSource{}) {}

    World& world() override { return stage_.world(); }
    [[nodiscard]] std::span<const std::string> arguments() const override { return settings_->arguments; }
    void print(std::string_view line) override { settings_->print(line); }

    std::vector<std::string> files(std::string_view ending) override {
        return {std::from_range,
                assets_.index().entries() | std::views::keys |
                    std::views::filter([&](const std::string& path) { return path.ends_with(ending); })};
    }

    void open(const std::string& path) override {
        close();
        if (!is_document(category_of(path))) {
            throw std::runtime_error{concat(quote(path), " is neither a scene nor a prefab")};
        }
        show(OpenScene::read(stage_.world(), or_throw(assets_.locate({.path = path}))));
    }

    void create_scene(const std::string& path) override {
        close();
        const fs::path file = file_for(path, ".scene");
        const AssetEntry* replaced = assets_.index().at_path(path);
        const Document empty{replaced != nullptr && replaced->id ? *replaced->id : assets_.fresh_id(path),
                             file};
        or_throw(write_file(file, empty.text()));
        assets_.refresh(file);
        show(OpenScene::read(stage_.world(), file));
    }

    Entity duplicate(Entity entity) override {
        command(entity, [&](StageEdit& edit) { return edit.duplicate({&entity, 1}); });
        return selection_.primary();
    }

    Entity create_prefab(std::span<const Entity> entities, const std::string& path) override {
        const fs::path file = file_for(path, ".prefab");
        const std::vector<Id> ids{std::from_range, std::views::transform(entities, &Entity::id)};
        Id instance;
        prefab_command(entities.empty() ? Entity{} : entities.front(), [&](PrefabEdit& edit, Id /*first*/) {
            return edit.create_prefab(ids, file).transform([&](Id id) { instance = id; });
        });
        return scene().live().find(instance);
    }

    void unpack(Entity instance, bool completely) override {
        prefab_command(instance, [&](PrefabEdit& edit, Id id) {
            return edit.unpack(id, completely ? Unpack::completely : Unpack::one_level);
        });
    }

    void switch_prefab(Entity instance, const AssetRef& prefab) override {
        prefab_command(instance, [&](PrefabEdit& edit, Id id) {
            return edit.switch_prefab(id, or_throw(with_asset_id(prefab, assets_)));
        });
    }

    void revert(Entity instance) override {
        prefab_command(instance, [](PrefabEdit& edit, Id id) { return edit.revert_all(id); });
    }

    void apply(Entity instance) override {
        prefab_command(instance, [&](PrefabEdit& edit, Id id) -> Result<> {
            const std::vector<PrefabLevel> levels = levels_of(scene().resolved(), id, id);
            if (levels.empty()) {
                return fail(concat(quote(instance.name()), " is not the root of an instance"));
            }
            return edit.apply_all(id, levels.front()).transform([&](const std::vector<Diagnostic>& staying) {
                for (Diagnostic reason : staying) {
                    reason.severity = Severity::warning;
                    stage_.world().log().report(reason);
                }
            });
        });
    }

    AssetRef prefab_of(Entity entity) override {
        command(entity, [](StageEdit& /*edit*/) { return Result<>{}; });
        const auto& stored = scene().document()->entities();
        const auto found = stored.find(entity.id());
        return found != stored.end() ? decode_asset(found->second.fields["prefab"]).value_or(AssetRef{})
                                     : AssetRef{};
    }

    /// Saves the open document to the draft, and closes it.
    void close() {
        if (stage_.scenes().empty()) {
            if (!stage_.world().scenes().empty()) {
                throw std::runtime_error{
                    "the script made entities with no scene open; open or create one first"};
            }
            return;
        }
        or_throw(adopt_changes());
        or_throw(scene().save());
        assets_.refresh(scene().file());
        stage_.close(scene());
    }

private:
    OpenScene& scene() { return *stage_.scenes().front(); }

    void show(Result<std::unique_ptr<OpenScene>> opened) {
        stage_.add(or_throw(std::move(opened)));
        capture_.emplace(stage_.world());
    }

    [[nodiscard]] fs::path file_for(const std::string& path, std::string_view extension) const {
        fs::path file = (assets_.root() / path).lexically_normal();
        if (!lies_within(file, assets_.root()) || path.starts_with('.') || path.contains("/.") ||
            !path.ends_with(extension)) {
            throw std::runtime_error{
                concat(quote(path), " should be a path within the project that ends in ", extension)};
        }
        return file;
    }

    Result<> adopt_changes() {
        std::vector<CapturedChange> changes = capture_ ? capture_->finish() : std::vector<CapturedChange>{};
        capture_.reset();
        for (CapturedChange& change : changes) {
            or_throw(add_asset_ids(change, assets_));
        }
        return stage_.edit("Script", [&](StageEdit& edit) {
            return for_all(changes, [&](const CapturedChange& change) { return edit.adopt(change); });
        });
    }

    void command(const Entity& subject, const std::function<Result<>(StageEdit&)>& run) {
        if (!subject || stage_.scenes().empty()) {
            throw std::runtime_error{"the entity no longer exists, or is not in the open scene"};
        }
        const Result<> done = adopt_changes().and_then([&] { return stage_.edit("Script", run); });
        capture_.emplace(stage_.world());
        or_throw(done);
    }

    void prefab_command(const Entity& subject, const std::function<Result<>(PrefabEdit&, Id)>& run) {
        command(subject, [&, id = subject.id()](StageEdit& edit) {
            return edit.prefabs(scene().live(), [&](PrefabEdit& prefabs) { return run(prefabs, id); });
        });
    }

    const BatchSettings* settings_;
    AssetLibrary assets_;
    ModelCache models_;
    Selection selection_;
    Stage stage_;
    std::optional<Capture> capture_;
};

Result<const ScriptLanguage*> language_of(const fs::path& script, const Registry& registry) {
    const auto found = std::ranges::find(registry.languages(), lower_case(script.extension().native()),
                                         &ScriptLanguage::extension);
    if (found == registry.languages().end()) {
        return fail(
            R"(no package of the project runs such a file; for a .lua file, list {"id": "tenon.lua"} under "packages")",
            script);
    }
    return *found;
}

Result<> run_in(const Draft& draft, const Project& project, std::shared_ptr<const Registry> registry,
                const BatchSettings& settings, Log& log) {
    const fs::path file = full_path(settings.script);
    const Result<const ScriptLanguage*> language = language_of(file, *registry);
    const Result<ScriptFile> script = language.and_then(
        [&](const auto*) { return read_script(file, file.lexically_relative(project.root())); });
    if (!script) {
        return std::unexpected{script.error()};
    }
    Log own;
    const Connection passing_on =
        own.reported.connect([&](const Diagnostic& message) { log.report(draft.translated(message)); });
    try {
        BatchEdit edit{draft.root(), std::move(registry), settings, own};
        (*language)->run_tool(*script, read_scripts(project, (*language)->extension, own), edit);
        edit.close();
    } catch (const ScriptError& error) {
        return fail(error.what(), (project.root() / error.file).lexically_normal(), error.line);
    } catch (const std::runtime_error& error) {
        return fail(error.what(), file);
    }
    return own.errors() == 0 ? Result<>{} : fail("there were errors while the script ran", file);
}

}  // namespace

Result<std::vector<std::string>> run_batch_edit(const Project& project,
                                                std::shared_ptr<const Registry> registry,
                                                const BatchSettings& settings, Log& log) {
    const Result<os::FileLock> lock = lock_for_editing(project, log);
    Draft draft{project};
    std::vector<std::string> changes;
    return lock.and_then([&](const os::FileLock&) { return draft.fill(); })
        .and_then([&] { return run_in(draft, project, std::move(registry), settings, log); })
        .and_then([&] {
            changes = draft.changes();
            return settings.dry_run ? Result<>{} : draft.commit();
        })
        .transform([&] { return changes; })
        .transform_error([&](const Diagnostic& error) { return draft.translated(error); });
}

}  // namespace tenon
