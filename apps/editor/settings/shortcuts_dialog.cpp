#include "editor/settings/shortcuts_dialog.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/context/tool_keys.hpp"
#include "editor/widgets/form_dialog.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace tenon::editor {
namespace {

std::vector<Bindable> all_bindables(EditorContext& context) {
    std::vector<Bindable> all{std::from_range, navigation_bindables()};
    for (const MenuInstance* tool : context.plugin_menus().instances(MenuType::Role::tool)) {
        all.append_range(keys_of_tool(*tool));
    }
    for (const auto& [settings, action] : context.actions().all()) {
        all.push_back({.id = to_qt(settings.id),
                       .title = settings.text,
                       .defaults = settings.shortcuts,
                       .place = settings.menu,
                       .scope = settings.scope == nullptr
                                    ? "window"
                                    : "panel " + QString::number(std::bit_cast<quintptr>(settings.scope))});
    }
    return all;
}

class ShortcutList final : public QWidget {
public:
    ShortcutList(std::vector<Bindable> bindables, KeyBindings bindings)
        : all_(std::move(bindables)), bindings_(std::move(bindings)), rows_(new QTreeWidget),
          keys_(new QKeySequenceEdit), buttons_(new QComboBox), notice_(plain_label()) {
        auto* search = new QLineEdit;
        search->setObjectName("shortcuts.search");
        search->setPlaceholderText("Search by name or by key");
        connect(search, &QLineEdit::textChanged, this, [this](const QString& text) { filter(text); });
        make_rows();
        notice_->setObjectName("shortcuts.notice");
        notice_->setWordWrap(true);

        auto* column = new QVBoxLayout{this};
        column->setContentsMargins({});
        column->addWidget(search);
        column->addWidget(rows_, 1);
        column->addLayout(make_controls());
        column->addWidget(notice_);
        setFocusProxy(search);
        show_bindings();
    }

    [[nodiscard]] const KeyBindings& bindings() const { return bindings_; }

private:
    void make_rows() {
        rows_->setObjectName("shortcuts.list");
        rows_->setHeaderLabels({"Command", "Where", "Shortcut"});
        rows_->setRootIsDecorated(false);
        rows_->setMinimumSize(640, 380);
        rows_->header()->setSectionResizeMode(QHeaderView::Stretch);
        for (const Bindable& each : all_) {
            rows_->addTopLevelItem(new QTreeWidgetItem{{each.title, each.place}});
        }
        rows_->setCurrentItem(rows_->topLevelItem(0));
        connect(rows_, &QTreeWidget::currentItemChanged, this, [this] {
            notice_->clear();
            show_bindings();
        });
    }

    QLayout* make_controls() {
        keys_->setObjectName("shortcuts.keys");
        keys_->setMaximumSequenceLength(1);
        connect(keys_, &QKeySequenceEdit::keySequenceChanged, this, [this](const QKeySequence& keys) {
            if (!keys.isEmpty()) {
                bind({keys.toString()});
            }
        });
        buttons_->setObjectName("shortcuts.buttons");
        buttons_->setPlaceholderText("Choose a mouse button");
        for (const char* button : {"Middle", "Right", "Left", "Back", "Forward"}) {
            for (const char* modifiers :
                 {"", "Shift+", "Ctrl+", "Alt+", "Meta+", "Ctrl+Shift+", "Ctrl+Alt+"}) {
                buttons_->addItem(QString{modifiers} + button);
            }
        }
        buttons_->removeItem(buttons_->findText("Left"));  // It selects.
        connect(buttons_, &QComboBox::textActivated, this, [this](const QString& text) { bind({text}); });

        auto* line = new QHBoxLayout;
        line->addWidget(keys_, 1);
        line->addWidget(buttons_, 1);
        const auto add_button = [&](const QString& text, const std::function<void()>& run) {
            auto* button = new QPushButton{text};
            button->setObjectName("shortcuts." + text.toLower());
            button->setAutoDefault(false);
            connect(button, &QPushButton::clicked, this, run);
            line->addWidget(button);
        };
        add_button("Clear", [this] { bind({}); });
        add_button("Default", [this] { bind(current().defaults); });
        return line;
    }

    [[nodiscard]] const Bindable& current() const {
        return all_.at(static_cast<std::size_t>(std::max(rows_->currentIndex().row(), 0)));
    }

    /// Takes the keys from any other command, because Qt ignores a shortcut that two commands have.
    void bind(const QStringList& wanted) {
        const Bindable& chosen = current();
        const auto is_wanted = [&](const QString& keys) {
            return std::ranges::any_of(wanted, [&](const QString& each) {
                return chosen.is_mouse() ? each == keys : QKeySequence{each} == QKeySequence{keys};
            });
        };
        QStringList losers;
        for (const Bindable& other : all_) {
            QStringList kept = bindings_.of(other);
            if (&other != &chosen && other.may_conflict_with(chosen) && kept.removeIf(is_wanted) > 0) {
                bindings_.set(other, kept);
                losers.append("“" + other.title + "”");
            }
        }
        bindings_.set(chosen, wanted);
        notice_->setText(losers.isEmpty() ? "" : "This was taken from " + losers.join(" and ") + ".");
        show_bindings();
    }

    void show_bindings() {
        for (const auto& [index, each] : std::views::enumerate(all_)) {
            QTreeWidgetItem* row = rows_->topLevelItem(static_cast<int>(index));
            row->setText(2, bindings_.of(each).join(", "));
            QFont font = row->font(2);
            font.setBold(bindings_.is_changed(each));
            row->setFont(2, font);
        }
        keys_->setVisible(!current().is_mouse());
        keys_->clear();
        buttons_->setVisible(current().is_mouse());
        buttons_->setCurrentIndex(-1);
    }

    void filter(const QString& text) {
        QTreeWidgetItem* first = nullptr;
        for (int index = 0; index < rows_->topLevelItemCount(); ++index) {
            QTreeWidgetItem* row = rows_->topLevelItem(index);
            row->setHidden(!(row->text(0) + '\n' + row->text(1) + '\n' + row->text(2))
                                .contains(text, Qt::CaseInsensitive));
            first = first != nullptr || row->isHidden() ? first : row;
        }
        if (first != nullptr) {
            rows_->setCurrentItem(first);
        }
    }

    std::vector<Bindable> all_;
    KeyBindings bindings_;
    QTreeWidget* rows_;
    QKeySequenceEdit* keys_;
    QComboBox* buttons_;
    QLabel* notice_;
};

}  // namespace

void edit_shortcuts(EditorContext& context, QWidget& parent) {
    FormDialog dialog{parent, "Shortcuts", "Save"};
    auto* list = new ShortcutList{all_bindables(context), KeyBindings::read()};
    dialog.form().addRow(list);
    list->setFocus();
    dialog.run([&] {
        context.actions().rebind(list->bindings());
        return Result<>{};
    });
}

}  // namespace tenon::editor
