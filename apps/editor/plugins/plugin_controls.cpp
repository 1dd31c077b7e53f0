#include "editor/plugins/plugin_controls.hpp"

#include "authoring/plugins/panel_layout.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/inspector/rows/layout_rows.hpp"

namespace tenon::editor {
namespace {

class PluginControls final : public QWidget {
public:
    PluginControls(EditorContext& context, const std::string& type)
        : panel_(std::make_shared<PanelLayout>(context.workspace(), context.plugin_menus(), type)),
          form_(context, panel_), refresh_(context.refresh.connect([this] { refresh(); })) {
        make_column_layout(*this)->setContentsMargins(0, 4, 8, 6);
        layout()->setAlignment(Qt::AlignTop);
    }

    ~PluginControls() override { delete rows_; }  // Its controls use the form.

private:
    void refresh() {
        if (!isVisible()) {
            return;
        }
        if (rows_ == nullptr || form_.outdated()) {
            form_.context().finish_typing.notify();
            delete rows_;
            rows_ = new LayoutRows{form_,
                                   {.block = panel_->path(),
                                    .fields = panel_->path(),
                                    .press = std::bind_front(&PanelLayout::press, panel_)}};
            layout()->addWidget(rows_);
        }
        form_.refresh();
        rows_->show_rows(panel_->rows());
    }

    void showEvent(QShowEvent* /*event*/) override { form_.context().request_refresh(); }

    std::shared_ptr<PanelLayout> panel_;
    Form form_;
    LayoutRows* rows_ = nullptr;
    Connection refresh_;
};

}  // namespace

QWidget* make_plugin_controls(EditorContext& context, const std::string& type) {
    return new PluginControls{context, type};
}

}  // namespace tenon::editor
