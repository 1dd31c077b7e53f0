#include "editor/inspector/fields/reference_field.hpp"

#include "authoring/inspector/references.hpp"
#include "document/codec.hpp"
#include "editor/inspector/search_popup.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/category_icon.hpp"
#include "editor/widgets/drag_data.hpp"
#include "editor/widgets/entity_icon.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QDropEvent>
#include <QPainter>
#include <QWidget>

namespace tenon::editor {
namespace {

constexpr int picker_button_width = 22;
constexpr std::size_t most_choices = 300;

/// Returns the name of the type that the attribute accepts, such as "Entity", "Rigid Body" or "Texture".
QString wanted(const ValueSchema& type) {
    return to_qt(
        spelled_out(type.kind == ValueKind::entity && !type.name.empty() ? type.name : type_text(type)));
}

class ReferenceBox final : public QWidget {
public:
    ReferenceBox(Form& form, FieldPath path)
        : form_(&form), path_(std::move(path)), type_(form.type_of(path_).value),
          leaving_world_(form.workspace().world_replaced.connect([this] { target_.entity = {}; })) {
        setObjectName(control_name(path_));
        setFixedHeight(22);
        setFocusPolicy(Qt::StrongFocus);
        setAcceptDrops(true);
    }

    void show_value(const Value& value) {
        Workspace& workspace = form_->workspace();
        value_ = value;
        target_ = is_mixed(value)
                      ? ReferenceTarget{.title = mixed_text}
                      : target_of(workspace, workspace.inspected().primary().scene(), value, *type_);
        symbol_ = !target_.problem.empty() ? icon(Severity::warning)
                  : target_.entity         ? entity_icon(workspace, target_.entity)
                  : !target_.asset.empty() ? asset_icon(workspace.assets().index(), target_.asset)
                  : value.is_string()      ? icon("shapes", colors::dim_text)
                                           : QIcon{};
        const QString title = to_qt(target_.title) + (value.is_null() ? " (" + wanted(*type_) + ")" : "");
        const QString tip =
            plain_tooltip(target_.problem.empty() ? to_qt(target_.asset) : as_sentence(target_.problem));
        if (title != accessibleName() || tip != toolTip()) {
            setAccessibleName(title);
            setToolTip(tip);
            update();
        }
    }

private:
    void set(const Result<Value>& reference) {
        if (form_->context().log().succeeded(reference)) {
            form_->command().set(path_, *reference);
        }
    }

    SearchResults choices(const std::string& search) {
        Workspace& workspace = form_->workspace();
        SearchResults results;
        const auto has_room = [&results] {
            results.left_out += results.choices.size() < most_choices ? 0U : 1U;
            return results.left_out == 0;
        };
        if (search.empty()) {
            results.choices.push_back({.title = "None",
                                       .icon = icon("ban", colors::dim_text),
                                       .choose = [this] { set(Value::null()); }});
        }
        for (const Primitive shape : primitive_candidates(*type_, search)) {
            results.choices.push_back(
                {.title = to_qt(spelled_out(name_of(shape))),
                 .detail = "Built in",
                 .icon = icon("shapes", colors::dim_text),
                 .is_current = value_.text() == name_of(shape),
                 .choose = [this, shape] { set(encode(MeshRef{.primitive = shape})); }});
        }
        for (const Entity& entity : entity_candidates(workspace, *type_, search)) {
            if (has_room()) {
                results.choices.push_back(entity_choice(entity));
            }
        }
        for (const std::string& path : asset_candidates(workspace, *type_, search)) {
            if (has_room()) {
                results.choices.push_back(asset_choice(path));
            }
        }
        return results;
    }

    SearchChoice entity_choice(const Entity& entity) {
        return {.title = to_qt(entity.name()),
                .detail = to_qt(entity.parent().name()),
                .icon = entity_icon(form_->workspace(), entity),
                .is_current = entity == target_.entity,
                .choose = [this, entity] { set(entity_reference(form_->workspace(), entity, *type_)); }};
    }

    SearchChoice asset_choice(const std::string& path) {
        const std::filesystem::path file = path;
        return {.title = to_qt(file.filename().native()),
                .detail = to_qt(file.parent_path().native()),
                .icon = asset_icon(form_->workspace().assets().index(), path),
                .is_current = path == target_.asset,
                .choose = [this, path] { set(asset_reference(form_->workspace(), path, *type_)); }};
    }

    void open_picker() {
        open_search_popup(form_->context(), *this,
                          [this](const std::string& search, const std::string&) { return choices(search); });
    }

    void reveal() {
        if (const ReferenceTarget target = target_; target.entity) {
            form_->context().reveal_entity.notify(target.entity);
        } else {
            form_->context().reveal_asset.notify(target.asset);
        }
        // Take focus back. In the panel that was just shown, Delete would delete an entity or a file.
        activateWindow();
        setFocus();
    }

    void mousePressEvent(QMouseEvent* event) override {
        const bool on_button = event->position().x() >= width() - picker_button_width;
        if (event->button() != Qt::LeftButton) {
            event->ignore();
        } else if (!on_button && (target_.entity || !target_.asset.empty())) {
            reveal();
        } else {
            open_picker();
        }
    }

    void mouseDoubleClickEvent(QMouseEvent* event) override {
        if (event->button() == Qt::LeftButton && target_.entity) {
            form_->context().selection().set(target_.entity);
        }
    }

    bool event(QEvent* event) override {
        if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) {
            return QWidget::event(event);
        }
        const int key = static_cast<QKeyEvent*>(event)->key();
        const bool clears = key == Qt::Key_Delete || key == Qt::Key_Backspace;
        if (!clears && key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Space) {
            return QWidget::event(event);
        }
        event->accept();  // Otherwise Delete would delete the entity.
        if (event->type() == QEvent::KeyPress && clears) {
            set(Value::null());
        } else if (event->type() == QEvent::KeyPress) {
            open_picker();
        }
        return true;
    }

    /// Returns an error if the drop would be refused. Unlike asset_reference(), this never writes a file.
    [[nodiscard]] Result<> check_drop(const QMimeData* dragged) const {
        const std::vector<Entity> entities = dragged_entities(dragged);
        const std::vector<std::string> assets = dragged_assets(dragged);
        if (entities.size() + assets.size() != 1) {
            return fail("drop only one item");
        }
        if (entities.empty()) {
            const AssetIndex& index = form_->workspace().assets().index();
            const bool is_file = index.at_path(assets.front()) != nullptr;
            return is_file ? check_asset_fits(index, assets.front(), *type_) : fail("cannot use a folder");
        }
        return entity_reference(form_->workspace(), entities.front(), *type_).transform([](const Value&) {});
    }

    /// Accepts a drag of the wrong type too, so that the box can show why it cannot be dropped.
    void dragEnterEvent(QDragEnterEvent* event) override {
        if (!dragged_entities(event->mimeData()).empty() || !dragged_assets(event->mimeData()).empty()) {
            event->accept();
        }
    }

    void dragMoveEvent(QDragMoveEvent* event) override {
        hovering_ = check_drop(event->mimeData());
        answer(*event, hovering_->has_value());
        update();
    }

    void dragLeaveEvent(QDragLeaveEvent* /*event*/) override {
        hovering_.reset();
        update();
    }

    void dropEvent(QDropEvent* event) override {
        dragLeaveEvent(nullptr);
        answer(*event, check_drop(event->mimeData()).has_value());
        if (event->isAccepted()) {
            const std::vector<Entity> entities = dragged_entities(event->mimeData());
            set(entities.empty()
                    ? asset_reference(form_->workspace(), dragged_assets(event->mimeData()).front(), *type_)
                    : entity_reference(form_->workspace(), entities.front(), *type_));
        }
    }

    static void answer(QDropEvent& event, bool accepted) {
        // Report a copy if the drag allows it, because nothing is moved.
        event.setDropAction(Qt::CopyAction);
        event.setAccepted(accepted);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const bool refusing = hovering_ && !*hovering_;
        QPainter painter{this};
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(refusing ? colors::error : hovering_ || hasFocus() ? colors::accent : colors::button);
        painter.setBrush(hovering_ && !refusing ? colors::selection : colors::field);
        painter.drawRoundedRect(QRectF{rect()}.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        icon("crosshairs", colors::dim_text).paint(&painter, {width() - picker_button_width + 4, 4, 14, 14});

        QRect rest = rect().adjusted(6, 0, -picker_button_width, 0);
        if (!symbol_.isNull() && !refusing) {
            symbol_.paint(&painter, {rest.left() - 1, 4, 14, 14});
            rest.setLeft(rest.left() + 18);
        }
        const QColor plain = symbol_.isNull() ? colors::disabled_text : colors::text;
        painter.setPen(refusing ? colors::error : target_.problem.empty() ? plain : colors::warning);
        const QString text = refusing ? as_sentence(hovering_->error().message) : accessibleName();
        painter.drawText(
            rest, Qt::AlignVCenter | Qt::TextSingleLine,
            fontMetrics().elidedText(text, refusing ? Qt::ElideLeft : Qt::ElideRight, rest.width()));
    }

    Form* form_;
    FieldPath path_;
    const ValueSchema* type_;
    Value value_;
    ReferenceTarget target_;
    QIcon symbol_;
    std::optional<Result<>> hovering_;  // The result of check_drop() for the drag that is over the box.
    Connection leaving_world_;
};

}  // namespace

Field reference_field(Form& form, const FieldPath& path) {
    auto* box = new ReferenceBox{form, path};
    return {box, [box](const Value& value) { box->show_value(value); }};
}

}  // namespace tenon::editor
