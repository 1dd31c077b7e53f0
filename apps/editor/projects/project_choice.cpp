#include "editor/projects/project_choice.hpp"

#include "editor/projects/recent_projects.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/dialogs.hpp"
#include "editor/widgets/form_dialog.hpp"
#include "editor/widgets/plain_text.hpp"
#include "project/templates/creation.hpp"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>

namespace tenon::editor {
namespace {

namespace fs = std::filesystem;

/// Returns the parent folder of the most recent project, because users tend to keep their projects together.
QString usual_location() {
    const QStringList recent = recent_projects();
    return recent.isEmpty() ? QDir::homePath() : QFileInfo{recent.front()}.path();
}

QComboBox* add_template_choice(FormDialog& dialog) {
    auto* box = new QComboBox;
    box->setObjectName("project_template");
    for (const ProjectTemplate& each : project_templates().value_or(std::vector<ProjectTemplate>{})) {
        box->addItem(to_qt(each.title), to_qt(each.name));
        box->setItemData(box->count() - 1, to_qt(each.description), Qt::ToolTipRole);
    }
    dialog.form().addRow("Template", box);
    QLabel* note = dialog.add_note(box->currentData(Qt::ToolTipRole).toString());
    QObject::connect(box, &QComboBox::currentIndexChanged, note,
                     [box, note] { note->setText(box->currentData(Qt::ToolTipRole).toString()); });
    return box;
}

Result<Project> create(const QString& name, QString location, const QString& template_name) {
    if (name.isEmpty() || name.contains('/') || name.startsWith('.')) {
        return fail(
            "the name is used for the folder, so it must not be empty, begin with a dot or contain a slash");
    }
    if (location == "~" || location.startsWith("~/")) {
        location.replace(0, 1, QDir::homePath());
    }
    if (!to_path(location).is_absolute()) {
        return fail("the location must be a full path, which begins with a slash");
    }
    IdSource ids;
    return create_project(to_path(location) / to_path(name), ids, template_name.toStdString());
}

}  // namespace

std::optional<fs::path> ask_for_new_project(QWidget& parent) {
    FormDialog dialog{parent, "New Project", "Create"};
    auto* name = new QLineEdit{"My Game"};
    auto* location = new QLineEdit{usual_location()};
    name->setObjectName("project_name");
    location->setObjectName("project_location");
    QAction* browse = location->addAction(icon("folder-open"), QLineEdit::TrailingPosition);
    browse->setToolTip("Choose a folder");
    QObject::connect(browse, &QAction::triggered, &dialog, [&] {
        const QString chosen = QFileDialog::getExistingDirectory(&dialog, "Location", location->text());
        location->setText(chosen.isEmpty() ? location->text() : chosen);
    });
    dialog.form().addRow("Name", name);
    dialog.form().addRow("Location", location);
    const QComboBox* templates = add_template_choice(dialog);
    name->setFocus();
    name->selectAll();

    std::optional<fs::path> root;
    dialog.run([&] {
        return create(name->text().trimmed(), location->text(), templates->currentData().toString())
            .transform([&](const Project& project) { root = project.root(); });
    });
    return root;
}

std::optional<fs::path> ask_for_project(QWidget& parent) {
    const QString folder = QFileDialog::getExistingDirectory(&parent, "Open Project", usual_location());
    return folder.isEmpty() ? std::nullopt : checked_project(parent, to_path(folder));
}

std::optional<fs::path> checked_project(QWidget& parent, const fs::path& folder) {
    const Result<Project> project = Project::find(folder);
    if (!project) {
        show_error(parent, "The project cannot be opened.", project.error());
        return std::nullopt;
    }
    return project->root();
}

}  // namespace tenon::editor
