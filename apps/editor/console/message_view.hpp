// The Console's list, which shows one line for each message, with its repeat count.
#pragma once

#include "authoring/message_list.hpp"

#include <QListView>

namespace tenon::editor {

/// Returns the fixed-width font of the prompt and of its rows.
[[nodiscard]] QFont code_font();

class MessageView final : public QListView {
public:
    MessageView();

    /// Replaces the rows and keeps the selection. If the list is scrolled to the end, it scrolls to show new
    /// rows.
    void show_rows(std::vector<MessageList::Row> rows, bool with_repeats);

    /// Returns null for an invalid index.
    [[nodiscard]] std::shared_ptr<const MessageList::Message> message_at(const QModelIndex& index) const;

    /// The index must be valid.
    [[nodiscard]] PlayFrame frame_at(const QModelIndex& index) const;

    /// Returns the full text of the selected messages, oldest first, separated by newlines.
    [[nodiscard]] QString selected_text() const;

private:
    class Model;

    Model* model_;
};

}  // namespace tenon::editor
