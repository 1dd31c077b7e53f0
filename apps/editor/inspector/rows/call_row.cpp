#include "editor/inspector/rows/call_row.hpp"

#include "authoring/inspector/call_edits.hpp"
#include "authoring/inspector/references.hpp"
#include "document/schema/call_problems.hpp"
#include "editor/inspector/fields/call_field.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/inspector/rows.hpp"
#include "editor/theme/theme.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QLabel>

namespace tenon::editor {
namespace {

class CallNameRow final : public Row {
public:
    CallNameRow(Form& form, const FieldPath& path, int depth)
        : Row(form, path, "Call", depth), field_(call_field(form, path)) {
        right_->addWidget(field_.widget, 1);
    }

private:
    void show_value(const Value& value) override { field_.show(value); }

    Field field_;
};

/// The rows of an item that is expanded.
class CallBody final : public QWidget {
public:
    CallBody(Form& form, FieldPath item, int depth, int margin)
        : form_(&form), item_(std::move(item)), depth_(depth), column_(make_column_layout(*this)),
          entity_(make_row(form, child_path(item_, call_entity_key), "Entity", depth)),
          instigator_(make_row(form, child_path(item_, call_instigator_key), "Instigator", depth)),
          name_(new CallNameRow{form, child_path(item_, call_key), depth}) {
        problem_->setObjectName(control_name(item_, "problem"));
        problem_->setContentsMargins(margin, 0, 0, 2);
        problem_->setIndent(0);
        set_role(*problem_, "warning");
        for (QWidget* row : std::initializer_list<QWidget*>{instigator_, entity_, name_, problem_}) {
            column_->addWidget(row);
        }
    }

    /// `call` is null if the call is unknown, or differs among the selected entities.
    void show_value(const Value& item, const CallSchema* call, const QString& problem) {
        if (std::exchange(call_, call) != call) {
            delete std::exchange(arguments_, {}).widget;
        }
        if (call != nullptr && !call->parameters.empty() && arguments_.widget == nullptr) {
            arguments_ = attribute_rows(*form_, child_path(item_, call_arguments_key),
                                        call->arguments().attributes, depth_);
            column_->insertWidget(column_->indexOf(problem_), arguments_.widget);
        }
        instigator_->refresh(item[call_instigator_key]);
        entity_->refresh(item[call_entity_key]);
        entity_->setVisible(!goes_to_instigator(item));
        name_->refresh(item[call_key]);
        if (arguments_.widget != nullptr) {
            arguments_.show(item[call_arguments_key]);
        }
        problem_->setText(problem);
        problem_->setVisible(!problem.isEmpty());
    }

private:
    Form* form_;
    FieldPath item_;
    int depth_;
    QVBoxLayout* column_;
    Row* entity_;
    Row* instigator_;
    Row* name_;
    QLabel* problem_ = make_note();
    const CallSchema* call_ = nullptr;
    Field arguments_;
};

class CallRow final : public FoldingRow {
public:
    CallRow(Form& form, const FieldPath& path, const QString& title, int depth)
        : FoldingRow(form, path, title, depth), type_(form.type_of(path).value) {
        summary_->setObjectName(control_name(path, "summary"));
        make_elastic(*summary_);
        right_->addWidget(summary_, 1);
    }

private:
    void show_value(const Value& value) override {
        call_ = call_named_by(value, *type_);
        const bool is_new = value[call_key].is_string() && value[call_key].text().empty();
        const std::string problem = is_new ? "choose a call; most calls need an entity first"
                                           : call_problem(form_->workspace(), path_);
        problem_ = problem.empty() ? QString{} : as_sentence(problem);
        summary_->set_color(problem.empty() ? colors::dim_text : colors::warning);
        summary_->set_text(summary_of(value));
        summary_->setToolTip(problem.empty() ? QString{} : plain_tooltip(problem_));
        summary_->update();
        FoldingRow::show_value(value);
    }

    /// Returns a line such as "Gate: Open", which is all that a collapsed item shows.
    [[nodiscard]] QString summary_of(const Value& item) const {
        const Value& entity = item[call_entity_key];
        if (is_mixed(item[call_key]) || is_mixed(entity) || is_mixed(item[call_instigator_key])) {
            return mixed_text;
        }
        if (call_ == nullptr) {
            return item[call_key].text().empty() ? "No call" : "Missing: " + to_qt(item[call_key].text());
        }
        Workspace& workspace = form_->workspace();
        const std::string target = !call_->needs_entity ? call_->owner_title
                                   : goes_to_instigator(item)
                                       ? "Instigator"
                                       : target_of(workspace, workspace.inspected().primary().scene(), entity,
                                                   *type_->attribute(call_entity_key)->type)
                                             .title;
        return to_qt(concat(target, ": ", call_title(*call_)));
    }

    Field make_body() override {
        auto* body = new CallBody{*form_, path_, inner_depth(), inner_margin()};
        return {body, [this, body](const Value& value) { body->show_value(value, call_, problem_); }};
    }

    [[nodiscard]] bool has_rows(const Value& /*value*/) const override { return true; }

    const ValueSchema* type_;
    const CallSchema* call_ = nullptr;
    QString problem_;
    Caption* summary_ = new Caption;
};

}  // namespace

Row* make_call_row(Form& form, const FieldPath& path, const QString& title, int depth) {
    return new CallRow{form, path, title, depth};
}

}  // namespace tenon::editor
