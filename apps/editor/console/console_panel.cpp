#include "editor/console/console_panel.hpp"

#include "base/text.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QBoxLayout>
#include <QListWidget>
#include <QToolBar>

namespace tenon::editor {
namespace {

/// Code that logs on every frame must not fill the memory.
constexpr int most_messages = 2000;

class ConsolePanel final : public QWidget {
public:
    explicit ConsolePanel(EditorContext& context) : context_(&context) {
        auto* tools = new QToolBar;
        tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        tools->setIconSize({13, 13});
        tools->addAction(context.actions().add(
            {.id = "console.clear", .text = "Clear Console", .icon = "ban", .run = [this] {
                 list_->clear();
             }}));
        list_->setWordWrap(true);
        list_->setAlternatingRowColors(true);
        list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);

        auto* column = new QVBoxLayout{this};
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(tools);
        column->addWidget(list_);
        setFocusProxy(list_);

        for (const Diagnostic& message : context.early_messages()) {
            add(message);
        }
        reports_ = context.log().reported.connect([this](const Diagnostic& message) { add(message); });
    }

private:
    void add(const Diagnostic& message) {
        std::string place;
        if (const std::filesystem::path& root = context_->workspace().project().root();
            !message.file.empty()) {
            place = lies_within(message.file, root) ? message.file.lexically_relative(root) : message.file;
            place += message.line > 0 ? concat(':', message.line, ": ") : ": ";
        }
        if (list_->count() == most_messages) {
            delete list_->item(0);
        }
        list_->addItem(new QListWidgetItem{icon(message.severity), to_qt(place + message.message)});
        if (!std::exchange(scroll_due_, true)) {
            QTimer::singleShot(0, this, [this] {
                scroll_due_ = false;
                list_->scrollToBottom();
            });
        }
    }

    EditorContext* context_;
    QListWidget* list_ = new QListWidget;
    bool scroll_due_ = false;
    Connection reports_;
};

}  // namespace

QWidget* make_console_panel(EditorContext& context) {
    return new ConsolePanel{context};
}

}  // namespace tenon::editor
