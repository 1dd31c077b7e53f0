#include "editor/inspector/prefabs/prefab_header.hpp"

#include "authoring/inspector/search_words.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/inspector/prefabs/override_list.hpp"
#include "editor/inspector/prefabs/override_marks.hpp"
#include "editor/inspector/search_popup.hpp"
#include "editor/theme/icons.hpp"
#include "editor/theme/theme.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace tenon::editor {
namespace {

std::string status_of(const InstanceSummary& instance) {
    if (!instance.problem.empty()) {
        return instance.path.empty() ? "Missing prefab" : "Broken prefab";
    }
    if (instance.roots.size() > 1) {
        return concat(instance.roots.size(), " instances");
    }
    if (instance.is_root_selected) {
        return instance.is_variant ? "Variant" : "Prefab";
    }
    return instance.is_variant ? "Part of a variant" : "Part of a prefab";
}

/// Selects the root first, because actions work on the selection but the header refers to the whole instance.
void run_on_root(EditorContext& context, const InstanceSummary& instance, std::string_view action) {
    context.selection().set_keys(instance.roots);
    context.actions().run(action);
}

}  // namespace

PrefabHeader::PrefabHeader(Form& form)
    : form_(&form), title_(new Caption{{}, colors::accent_text}), status_(new Caption),
      problem_(make_note()) {
    setObjectName("prefab");
    title_->setObjectName("prefab:title");
    title_->set_bold(true);
    make_elastic(*title_);
    status_->setObjectName("prefab:status");
    problem_->setObjectName("prefab:problem");
    set_role(*problem_, "warning");

    EditorContext& context = form.context();
    more_ = icon_button("ellipsis-vertical", "More", [this] {
        show_menu(*this, more_->mapToGlobal(more_->rect().bottomLeft()),
                  [this](QMenu& menu) { fill_menu(menu); });
    });
    more_->setObjectName("prefab:menu");
    open_ = make_button("prefab:open", "Open", [&context](const InstanceSummary& instance) {
        run_on_root(context, instance, "prefab.open");
    });
    select_ = make_button("prefab:select", "Select", [&context](const InstanceSummary& instance) {
        context.reveal_asset.notify(instance.path);
    });
    switch_ = make_button("prefab:switch", "Switch",
                          [this](const InstanceSummary& instance) { open_switch(instance); });
    overrides_ =
        make_button("prefab:overrides", "Overrides", [this, &context](const InstanceSummary& instance) {
            instance.roots.size() > 1 ? run_on_root(context, instance, "prefab.revert_all")
                                      : open_override_list(context, instance.root, *overrides_);
        });
    select_->setToolTip("Show the prefab in the Assets panel");
    switch_->setToolTip("Switch between the prefab and its variants, and keep the overrides");

    auto* names = new QWidget;
    make_row_layout(*names)->addWidget(title_, 1);
    names->layout()->addWidget(status_);
    names->layout()->addWidget(more_);
    auto* buttons = new QWidget;
    QHBoxLayout* row = make_row_layout(*buttons);
    for (QPushButton* button : {open_, select_, switch_, overrides_}) {
        row->addWidget(button, button == overrides_ ? 2 : 1);
    }
    QVBoxLayout* column = make_column_layout(*this);
    column->setContentsMargins(gutter_width, 0, 8, 8);
    column->addWidget(names);
    column->addWidget(problem_);
    column->addWidget(buttons);
}

void PrefabHeader::refresh() {
    const std::optional<InstanceSummary> instance = form_->instances().summary();
    if (instance) {
        show_prefab(*instance);
    }
    setVisible(instance.has_value());
}

std::function<void()> PrefabHeader::for_instance(Command command) const {
    return [form = form_, command = std::move(command)] {
        form->context().finish_typing.notify();
        if (const std::optional<InstanceSummary> instance = form->instances().summary()) {
            command(*instance);
        }
    };
}

QPushButton* PrefabHeader::make_button(const char* name, const QString& text, Command command) {
    auto* button = new QPushButton{text};
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    set_role(*button, "small");
    make_elastic(*button);
    connect(button, &QPushButton::clicked, this, for_instance(std::move(command)));
    return button;
}

void PrefabHeader::show_prefab(const InstanceSummary& instance) {
    const bool are_several = instance.roots.size() > 1;
    const bool is_instance = !instance.title.empty() || are_several;
    const bool sound = is_instance && instance.problem.empty();
    const bool editing = form_->workspace().play_mode().state() == PlayState::editing;
    title_->set_icon(sound ? icon(instance.is_variant ? "cubes" : "cube", colors::accent_text)
                           : icon(Severity::warning));
    const char* untitled = are_several ? "Different prefabs" : "Orphaned overrides";
    title_->set_text(instance.title.empty() ? untitled : to_qt(instance.title));
    title_->setToolTip(plain_tooltip(to_qt(instance.path)));
    title_->update();
    status_->set_text(is_instance ? to_qt(status_of(instance)) : "Unpacked");
    status_->updateGeometry();
    problem_->setText(instance.problem.empty() ? "" : as_sentence(instance.problem));
    problem_->setVisible(!instance.problem.empty());
    for (QWidget* control : std::initializer_list<QWidget*>{more_, open_, select_, switch_}) {
        control->setVisible(is_instance);
    }
    open_->setEnabled(sound && editing && !instance.title.empty());
    select_->setEnabled(!instance.path.empty());
    switch_->setEnabled(sound && editing && !instance.title.empty());
    const char* verb = are_several ? "Revert All" : "Overrides";
    overrides_->setText(to_qt(instance.overrides > 0 ? concat(verb, " (", instance.overrides, ')') : verb));
    overrides_->setEnabled(!are_several || (editing && instance.overrides > 0));
}

void PrefabHeader::open_switch(const InstanceSummary& instance) {
    Workspace& workspace = form_->workspace();
    const std::vector<AssetRef> family = switch_choices(workspace, instance.root.scene, instance.prefab);
    open_search_popup(form_->context(), *switch_,
                      [&workspace, instance, family](const std::string& search, const auto&) {
                          SearchResults results;
                          const SearchWords words{search};
                          for (const AssetRef& prefab : family) {
                              if (words.all_in(prefab.path)) {
                                  results.choices.push_back(
                                      {.title = to_qt(prefab_title(prefab.path)),
                                       .detail = to_qt(prefab.path),
                                       .icon = icon("cube", colors::accent_text),
                                       .is_current = prefab.path == instance.path,
                                       .choose = [&workspace, roots = instance.roots, path = prefab.path] {
                                           switch_instances(workspace, roots, path);
                                       }});
                              }
                          }
                          return results;
                      });
}

void PrefabHeader::fill_menu(QMenu& menu) const {
    EditorContext& context = form_->context();
    const auto on_root = [this, &context](const char* action) {
        return for_instance(
            [&context, action](const InstanceSummary& instance) { run_on_root(context, instance, action); });
    };
    add_item(menu, "Select Root", true, for_instance([&context](const InstanceSummary& instance) {
                 context.selection().set_keys(instance.roots);
             }));
    menu.addSeparator();
    add_prefab_item(menu, context, "Unpack", {}, on_root("prefab.unpack"));
    add_prefab_item(menu, context, "Unpack Completely", {}, on_root("prefab.unpack_completely"));
}

}  // namespace tenon::editor
