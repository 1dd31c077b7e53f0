#include "editor/assets/usage_list.hpp"

#include "editor/assets/asset_commands.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/documents/prefab_views.hpp"
#include "editor/theme/icons.hpp"
#include "editor/theme/theme.hpp"
#include "editor/widgets/category_icon.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>

namespace tenon::editor {
namespace {

/// Holds an index into usages_. A file's row holds the index of its first usage.
constexpr int usage_role = Qt::UserRole;

}  // namespace

UsageList::UsageList(EditorContext& context)
    : context_(&context), title_(plain_label()), rows_(new QTreeWidget) {
    title_->setObjectName("asset_usages_title");
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* close = new QToolButton;
    close->setIcon(icon("xmark", colors::dim_text));
    close->setIconSize({12, 12});
    close->setToolTip("Close");
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    auto* header = new QFrame;
    set_role(*header, "header");
    auto* line = new QHBoxLayout{header};
    line->setContentsMargins(8, 2, 2, 2);
    line->addWidget(title_, 1);
    line->addWidget(close);

    rows_->setObjectName("asset_usages");
    rows_->setHeaderHidden(true);
    rows_->setIndentation(14);
    rows_->setIconSize({14, 14});
    rows_->setExpandsOnDoubleClick(false);
    connect(rows_, &QTreeWidget::clicked, this, [this](const QModelIndex& row) { follow(row, false); });
    connect(rows_, &QTreeWidget::activated, this, [this](const QModelIndex& row) { follow(row, true); });

    auto* column = new QVBoxLayout{this};
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(header);
    column->addWidget(rows_);
}

void UsageList::find(const std::string& path) {
    Workspace& workspace = context_->workspace();
    usages_ = find_usages(workspace, workspace.assets().root() / path);
    title_->setText(to_qt(concat(counted(usages_.size(), "usage", "usages"), " of ")) +
                    AssetItem{.path = path}.name());
    rows_->clear();
    const AssetIndex& index = workspace.assets().index();
    QTreeWidgetItem* file = nullptr;
    for (int number = 0; const Usage& usage : usages_) {
        if (const QString user = usage_file_name(usage, workspace);
            file == nullptr || file->text(0) != user) {
            file = new QTreeWidgetItem{rows_, {user}};
            file->setIcon(0, usage.scene ? category_icon(index.types(), AssetCategory::scene)
                                         : asset_icon(index, index.relative(usage.place.file).value_or("")));
            file->setData(0, usage_role, number);
        }
        auto* row = new QTreeWidgetItem{file, {to_qt(usage.place.message)}};
        row->setData(0, usage_role, number++);
        row->setToolTip(0, "Double-click to go there.");
    }
    rows_->expandAll();
    show();
}

void UsageList::follow(const QModelIndex& row, bool may_open) {
    const Usage usage = usages_.at(row.data(usage_role).toUInt());
    Workspace& workspace = context_->workspace();
    const std::filesystem::path& file = usage.place.file;
    const OpenScene* scene = workspace.shown_stage().find(usage.scene);
    if (scene == nullptr && !file.empty()) {
        scene = workspace.shown_stage().find(file);
    }
    if (scene == nullptr && may_open) {
        if (category_of(file) == AssetCategory::scene) {
            scene = open_scene_asset(*context_, *this, file, OpenMode::replace);
        } else if (category_of(file) == AssetCategory::prefab &&
                   workspace.stages().find_document(file) != nullptr) {
            open_prefab_asset(*context_, *this, file);
            scene = workspace.shown_stage().find(file);
        } else if (!file.empty()) {
            context_->reveal_asset.notify(usage_file_name(usage, workspace).toStdString());
        }
    }
    if (scene != nullptr && usage.place.entity) {
        select(*scene, *usage.place.entity);
    }
}

void UsageList::select(const OpenScene& scene, Id entity) {
    Workspace& workspace = context_->workspace();
    // During play, the shown scene is not the one that is edited.
    for (const Scene& shown : workspace.world().scenes()) {
        if (workspace.open_scene_of(shown) == &scene && shown.find(entity)) {
            workspace.selection().set(shown.find(entity));
        }
    }
}

}  // namespace tenon::editor
