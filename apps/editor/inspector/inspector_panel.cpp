#include "editor/inspector/inspector_panel.hpp"

#include "base/text.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/inspector/field.hpp"
#include "editor/theme/icons.hpp"
#include "editor/theme/theme.hpp"
#include "editor/widgets/entity_icon.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

namespace tenon::editor {
namespace {

constexpr int label_width = 108;

/// The path of each type that the entity has, such as {"components", "Light"}.
std::vector<FieldPath> types_in(const Value& fields) {
    std::vector<FieldPath> paths;
    for (const char* role : {"kind", "components"}) {
        for (const Member& member : fields[role].members()) {
            paths.push_back({role, std::string{member.name()}});
        }
    }
    return paths;
}

class InspectorPanel final : public QScrollArea {
public:
    explicit InspectorPanel(EditorContext& context) : context_(&context) {
        setWidgetResizable(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setMinimumSize(320, 80);
        connections_ = {
            context.refresh.connect([this] { refresh(); }),
            context.workspace().types_changed.connect([this] { stale_ = true; }),
        };
    }

private:
    /// The controls stay for as long as the types do, so that typing and focus survive a refresh.
    void refresh() {
        const Entity entity = context_->selection().primary();
        if (stale_) {
            context_->finish_typing.notify();
        }
        const Value fields = context_->workspace().fields_of(entity);
        const auto types = entity ? std::optional{types_in(fields)} : std::nullopt;
        if (std::exchange(stale_, false) || types != types_) {
            types_ = types;
            rebuild();
        }
        for (const auto& [path, field] : fields_) {
            field.show(field_at(fields, path));
        }
    }

    void rebuild() {
        fields_.clear();
        auto* page = new QWidget;
        column_ = new QVBoxLayout{page};
        column_->setContentsMargins(0, 8, 0, 8);
        column_->setSpacing(4);
        if (types_) {
            add_own_fields();
            for (const FieldPath& type : *types_) {
                add_type(type);
            }
            column_->addStretch();
        } else {
            add_note("Select an entity to see its components.")->setAlignment(Qt::AlignCenter);
        }
        setWidget(page);
    }

    void add_own_fields() {
        QHBoxLayout* top = add_row();
        top->addWidget(add_field({.kind = ValueKind::boolean}, {"active"}));
        top->addWidget(add_field({.kind = ValueKind::string}, {"name"}), 1);
        add_header(icon("up-down-left-right", colors::dim_text), "Transform");
        const ValueSchema vector{.kind = ValueKind::vec3};
        for (const char* name : {"position", "rotation", "scale"}) {
            add_attribute({.name = name, .type = &vector}, {});
        }
    }

    void add_type(const FieldPath& path) {
        add_header(type_icon(path.back()), to_qt(spelled_out(path.back())));
        if (const TypeSchema* type = context_->workspace().schema().find(path.back())) {
            for (const AttributeSchema& attribute : type->value->attributes) {
                add_attribute(attribute, path);
            }
        } else {
            add_note("No code for this type is loaded. Its values are kept.");
        }
    }

    void add_header(const QIcon& symbol, const QString& title) {
        auto* header = new QFrame;
        set_role(*header, "header");
        auto* picture = new QLabel;
        picture->setPixmap(symbol.pixmap(QSize{15, 15}, devicePixelRatio()));
        QLabel* label = plain_label(title);
        set_role(*label, "title");
        auto* row = new QHBoxLayout{header};
        row->setContentsMargins(10, 5, 10, 5);
        row->addWidget(picture);
        row->addWidget(label, 1);
        column_->addSpacing(4);
        column_->addWidget(header);
        column_->addSpacing(2);
    }

    void add_attribute(const AttributeSchema& attribute, FieldPath path) {
        path.push_back(attribute.name);
        QLabel* label = plain_label(
            to_qt(attribute.hints.label.empty() ? spelled_out(attribute.name) : attribute.hints.label));
        label->setFixedWidth(label_width);
        label->setToolTip(plain_tooltip(to_qt(attribute.hints.tooltip)));
        set_role(*label, "dim");
        QHBoxLayout* row = add_row();
        row->addWidget(label);
        row->addWidget(add_field(*attribute.type, path), 1);
    }

    QLabel* add_note(const QString& text) {
        QLabel* note = plain_label(text);
        note->setWordWrap(true);
        set_role(*note, "dim");
        add_row()->addWidget(note);
        return note;
    }

    QHBoxLayout* add_row() {
        auto* row = new QHBoxLayout;
        row->setContentsMargins(10, 0, 10, 0);
        column_->addLayout(row);
        return row;
    }

    QWidget* add_field(const ValueSchema& type, const FieldPath& path) {
        const std::string label = concat("Set ", spelled_out(path.back()));
        const Commit commit = [this, label](const FieldPath& changed, const Value& value) {
            const Entity entity = context_->selection().primary();
            // A refusal is logged, and the refresh puts the old value back.
            std::ignore = context_->workspace().edit(
                label, [&](Edit& edit) { return edit.set(entity, changed, value); });
            context_->request_refresh();
        };
        return fields_.emplace_back(path, make_field(*context_, type, path, commit)).second.widget;
    }

    EditorContext* context_;
    std::optional<std::vector<FieldPath>> types_;  // Empty with nothing selected.
    bool stale_ = true;
    QVBoxLayout* column_ = nullptr;
    std::vector<std::pair<FieldPath, Field>> fields_;
    std::vector<Connection> connections_;
};

}  // namespace

QWidget* make_inspector_panel(EditorContext& context) {
    return new InspectorPanel{context};
}

}  // namespace tenon::editor
