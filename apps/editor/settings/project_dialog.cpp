#include "editor/settings/project_dialog.hpp"

#include "authoring/inspector/components/package_offers.hpp"
#include "authoring/settings/physics_settings.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/settings/asset_choice.hpp"
#include "editor/settings/game_form.hpp"
#include "editor/settings/physics_form.hpp"
#include "editor/theme/theme.hpp"
#include "editor/widgets/form_dialog.hpp"
#include "editor/widgets/plain_text.hpp"
#include "project/package.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace tenon::editor {
namespace {

QLineEdit* text_box(const QString& name, const QString& text) {
    auto* box = new QLineEdit{text};
    box->setObjectName(name);
    return box;
}

class ProjectForm {
public:
    ProjectForm(Workspace& workspace, QWidget& parent)
        : workspace_(&workspace), dialog_(parent, "Project Settings", "Save"),
          name_(text_box("project_name", to_qt(project().name()))) {
        dialog_.add_heading("Project");
        dialog_.form().addRow("Name", name_);
        add_start_scene();
        add_packages();
        game_.emplace(dialog_, project().settings(), workspace.assets());
        physics_.emplace(dialog_, first_physics_);
        name_->setFocus();
    }

    void run() {
        dialog_.run([this] {
            return workspace_->edit_project("Change Project Settings", [this](Project&) { return save(); });
        });
    }

private:
    [[nodiscard]] Project& project() const { return workspace_->project(); }

    void add_start_scene() {
        start_scene_->setObjectName("start_scene");
        first_start_scene_ = fill_asset_choice(*start_scene_, workspace_->assets().index(),
                                               AssetCategory::scene, project().start_scene());
        dialog_.form().addRow("Start Scene", start_scene_);
    }

    /// Adds a check box for each package that the project lists, even a missing one, and then for the other
    /// packages that ship with Tenon.
    void add_packages() {
        std::vector<PackageRef> offered = project().packages();
        const std::size_t listed = offered.size();
        for (const Package& shipped : shipped_) {
            if (!std::ranges::contains(offered, shipped.id, &PackageRef::id)) {
                offered.push_back({.id = shipped.id});
            }
        }
        for (const PackageRef& package : offered) {
            const QString name = to_qt(package.id.empty() ? package.path : package.id);
            auto* box = new QCheckBox{plain_caption(name)};
            box->setObjectName(name);
            box->setChecked(packages_.size() < listed);
            dialog_.form().addRow(packages_.empty() ? "Packages" : "", box);
            packages_.emplace_back(package, box);
        }
    }

    Result<> save() {
        // Whatever can fail validation comes first, so that a refusal changes nothing.
        return game_->check()
            .and_then([this] { return save_physics_settings(project(), physics_->typed(), first_physics_); })
            .and_then([this] {
                return name_->isModified() ? project().save_name(name_->text().trimmed().toStdString())
                                           : Result<>{};
            })
            .and_then([this] { return game_->save(project()); })
            .and_then([this] { return save_start_scene(); })
            .and_then([this] { return save_packages(); });
    }

    Result<> save_start_scene() {
        if (start_scene_->currentIndex() == first_start_scene_) {
            return {};
        }
        return chosen_asset(*start_scene_, workspace_->assets()).and_then([this](const AssetRef& reference) {
            return project().save_start_scene(reference);
        });
    }

    Result<> save_packages() {
        std::vector<PackageRef> chosen;
        for (const auto& [package, box] : packages_) {
            if (box->isChecked()) {
                chosen.push_back(entry_to_save(package));
            }
        }
        return chosen == first_packages_ ? Result<>{} : project().save_packages(chosen);
    }

    /// A package that was just ticked renames the types whose names the project already uses.
    [[nodiscard]] PackageRef entry_to_save(const PackageRef& package) const {
        const auto shipped = std::ranges::find(shipped_, package.id, &Package::id);
        return shipped == shipped_.end() || std::ranges::contains(first_packages_, package)
                   ? package
                   : new_package_entry(*workspace_, *shipped);
    }

    Workspace* workspace_;
    FormDialog dialog_;
    QLineEdit* name_;
    QComboBox* start_scene_ = new QComboBox;
    int first_start_scene_ = 0;
    std::vector<Package> shipped_ = shipped_packages().value_or(std::vector<Package>{});
    std::vector<PackageRef> first_packages_ = project().packages();
    std::vector<std::pair<PackageRef, QCheckBox*>> packages_;
    PhysicsSettings first_physics_ = read_physics_settings(project(), workspace_->log());
    std::optional<GameForm> game_;
    std::optional<PhysicsForm> physics_;
};

}  // namespace

void edit_project_settings(EditorContext& context, QWidget& parent) {
    ProjectForm{context.workspace(), parent}.run();
}

}  // namespace tenon::editor
