#include "editor/assets/asset_browser.hpp"

#include "authoring/assets/asset_blocks.hpp"
#include "authoring/assets/asset_values.hpp"
#include "editor/assets/path_bar.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/theme/icons.hpp"
#include "editor/theme/theme.hpp"
#include "editor/widgets/category_icon.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QSplitter>

namespace tenon::editor {
namespace {

constexpr std::string_view folder_key = "assets.folder";

QFrame* make_bar(std::initializer_list<QWidget*> widgets, QWidget* stretching, int margin) {
    auto* bar = new QFrame;
    auto* line = new QHBoxLayout{bar};
    line->setContentsMargins(6, margin, 6, margin);
    line->setSpacing(4);
    for (QWidget* widget : widgets) {
        line->addWidget(widget, widget == stretching ? 1 : 0);
    }
    return bar;
}

}  // namespace

AssetBrowser::AssetBrowser(EditorContext& context, FileRequests& requests)
    : context_(&context), tree_(new FolderTree{requests}), list_(new AssetList{context, requests}),
      path_bar_(new PathBar), search_(new QLineEdit), filter_(new QComboBox), status_(plain_label()) {
    const Value remembered = context.view_state().get(folder_key);
    folder_ = remembered.text();
    status_->setObjectName("asset_status");
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    status_->setMinimumHeight(22);
    set_role(*status_, "dim");
    set_up_search();
    connect_views();
    apply_file_changes();
}

void AssetBrowser::set_up_search() {
    search_->setObjectName("asset_search");
    search_->setPlaceholderText("Search the project");
    search_->addAction(icon("magnifying-glass", colors::dim_text), QLineEdit::LeadingPosition);
    search_->setClearButtonEnabled(true);
    search_->setMaximumWidth(200);
    filter_->setObjectName("asset_filter");
    filter_->setIconSize({13, 13});
    list_filters();
    connect(search_, &QLineEdit::textChanged, this, [this] { show_contents(); });
    connect(filter_, &QComboBox::currentIndexChanged, this, [this] { show_contents(); });
}

void AssetBrowser::list_filters() {
    const AssetTypes& types = context_->workspace().assets().types();
    const AssetCategory chosen = filter_->count() > 0 ? filtered_category() : AssetCategory::any;
    const QSignalBlocker quiet{filter_};
    filter_->clear();
    filter_->addItem(icon("filter", colors::dim_text), "All Types");
    filters_ = {AssetCategory::any};
    for (const AssetType& type : types.all()) {
        filter_->addItem(category_icon(types, type.category),
                         to_qt(type.display_name) + (type.is_built_in() ? "s" : ""));
        filters_.push_back(type.category);
        if (type.category == chosen) {
            filter_->setCurrentIndex(filter_->count() - 1);
        }
    }
}

AssetCategory AssetBrowser::filtered_category() const {
    return filters_.at(static_cast<std::size_t>(filter_->currentIndex()));
}

void AssetBrowser::connect_views() {
    for (QWidget* widget : std::initializer_list<QWidget*>{tree_, list_, list_->viewport(), search_}) {
        widget->installEventFilter(this);
    }
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] { show_status(); });
    // Inspect on click, not on press: a press may start a drag to one of the Inspector's fields.
    connect(list_, &QListView::clicked, this, [this] { inspect(); });
    // Changes on disk are deferred during a rename, because showing them would close the text box.
    for (const QAbstractItemView* view : std::initializer_list<QAbstractItemView*>{tree_, list_}) {
        connect(view->itemDelegate(), &QAbstractItemDelegate::closeEditor, this,
                [this] { context_->request_refresh(); });
    }
    connections_ = {
        tree_->chosen.connect([this](const std::string& folder) { open_folder(folder); }),
        path_bar_->chosen.connect([this](const std::string& folder) { open_folder(folder); }),
        context_->workspace().assets_changed.connect([this] { stale_ = true; }),
        context_->workspace().code().types_changed.connect([this] {
            list_filters();
            stale_ = true;
        }),
        context_->refresh.connect([this] {
            if (!tree_->is_renaming() && !list_->is_renaming()) {
                apply_file_changes();
            }
        }),
    };
}

void AssetBrowser::lay_out(const Additions& additions) {
    auto* panes = new QSplitter;
    panes->setHandleWidth(1);
    panes->setChildrenCollapsible(false);
    panes->addWidget(tree_);
    panes->addWidget(list_);
    panes->addWidget(additions.side);
    panes->setStretchFactor(1, 1);
    panes->setSizes({170, 400, 280});
    additions.side->hide();

    QFrame* top =
        make_bar({additions.first_tool, path_bar_, search_, filter_, additions.last_tool}, path_bar_, 3);
    QFrame* bottom = make_bar({status_, additions.status}, status_, 0);
    set_role(*bottom, "header");
    auto* rule = new QFrame;
    set_role(*rule, "header");
    rule->setFixedHeight(1);

    auto* column = new QVBoxLayout{this};
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(top);
    column->addWidget(rule);
    column->addWidget(panes, 1);
    column->addWidget(bottom);
    setFocusProxy(list_);
}

QAbstractItemView& AssetBrowser::active_view() const {
    return tree_is_active_ ? static_cast<QAbstractItemView&>(*tree_) : *list_;
}

std::vector<AssetItem> AssetBrowser::selected() const {
    std::vector<AssetItem> items = tree_is_active_ ? tree_->selected_items() : list_->selected_items();
    std::erase_if(items, [](const AssetItem& item) { return item.path.empty(); });
    return items;
}

std::vector<std::string> AssetBrowser::selected_paths() const {
    std::vector<std::string> paths;
    std::ranges::transform(selected(), std::back_inserter(paths), &AssetItem::path);
    return paths;
}

void AssetBrowser::open_folder(std::string folder) {
    folder_ = std::move(folder);
    search_->clear();
    filter_->setCurrentIndex(0);
    show_contents();
}

void AssetBrowser::bring_to_front() {
    if (!isVisible()) {
        context_->show_panel("assets");
    }
}

void AssetBrowser::reveal(std::span<const std::string> paths) {
    if (paths.empty()) {
        return;
    }
    bring_to_front();
    apply_file_changes();
    if (!list_->select(paths)) {
        open_folder(folder_of(paths.front()));
        list_->select(paths);
    }
    tree_is_active_ = false;
    list_->setFocus();
}

void AssetBrowser::inspect() {
    const std::vector<AssetItem> items = list_->selected_items();
    const AssetTypes& types = context_->workspace().assets().types();
    const std::vector<AssetBlock> blocks =
        asset_blocks(context_->workspace(), *context_->workspace().code().registry());
    std::vector<std::string> shown;
    for (const AssetItem& item : items) {
        const bool has_values =
            is_data(item.category) || std::ranges::any_of(blocks, [&](const AssetBlock& block) {
                return block.system == nullptr && block.category == item.category;
            });
        const bool has_preview =
            item.category == AssetCategory::prefab || types.find_file_type(item.category) != nullptr;
        if (item.is_folder && items.size() == 1) {
            shown.push_back(import_defaults_of(item.path));
        } else if (!item.is_folder && (has_values || (has_preview && items.size() == 1))) {
            shown.push_back(item.path);
        }
    }
    context_->selection().show_assets(std::move(shown));
}

void AssetBrowser::begin_search() {
    search_->setFocus();
    search_->selectAll();
}

void AssetBrowser::apply_file_changes() {
    if (std::exchange(stale_, false)) {
        Workspace& workspace = context_->workspace();
        folders_ = workspace.assets().index().folders();
        tree_->show_folders(to_qt(workspace.project().name()), folders_);
        list_->refresh_thumbnails();
        show_contents();
        std::vector<std::string> shown = context_->selection().assets();
        std::erase_if(shown, [&](const std::string& path) {
            return is_import_defaults(path)
                       ? !stamp_of((workspace.assets().root() / path).parent_path())
                       : path != project_file_name && workspace.assets().index().at_path(path) == nullptr;
        });
        context_->selection().show_assets(std::move(shown));
    }
}

void AssetBrowser::show_contents() {
    while (!folder_.empty() && !std::ranges::binary_search(folders_, folder_)) {
        folder_ = folder_of(folder_);
    }
    if (const Value remembered = context_->view_state().get(folder_key); remembered.text() != folder_) {
        context_->view_state().set(folder_key, Value::string(folder_));
    }
    const AssetQuery query{.folder = folder_, .words = search_->text(), .category = filtered_category()};
    Workspace& workspace = context_->workspace();
    list_->show_items(list_assets(workspace.assets().index(), folders_, query), query);
    tree_->select(folder_);
    path_bar_->show_path(to_qt(workspace.project().name()), query.is_search() ? "" : folder_,
                         query.is_search() ? "Search results" : "");
    show_status();
}

void AssetBrowser::show_status() {
    const std::vector<AssetItem> items = list_->selected_items();
    const std::string all = counted(static_cast<std::size_t>(list_->model()->rowCount()), "item", "items");
    status_->setText(to_qt(items.empty()       ? all
                           : items.size() == 1 ? items.front().path
                                               : concat(items.size(), " of ", all)));
    context_->request_refresh();  // Which actions are enabled depends on the selection.
}

bool AssetBrowser::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusIn) {
        tree_is_active_ = watched == tree_;
        context_->request_refresh();
    }
    if (watched == list_ && event->type() == QEvent::KeyRelease &&
        std::ranges::contains(std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Home,
                                         Qt::Key_End, Qt::Key_PageUp, Qt::Key_PageDown},
                              static_cast<QKeyEvent*>(event)->key())) {
        inspect();
    }
    // Box selection selects files without emitting a click.
    if (watched == list_->viewport() && event->type() == QEvent::MouseButtonRelease &&
        list_->selected_items().size() > 1) {
        inspect();
    }
    if (watched != search_ || event->type() != QEvent::KeyPress) {
        return false;
    }
    const int key = dynamic_cast<QKeyEvent&>(*event).key();
    if (key == Qt::Key_Escape) {
        open_folder(folder_);
    } else if (key == Qt::Key_Down || key == Qt::Key_Return || key == Qt::Key_Enter) {
        list_->setCurrentIndex(list_->model()->index(0, 0));
    } else {
        return false;
    }
    list_->setFocus();
    return true;
}

}  // namespace tenon::editor
