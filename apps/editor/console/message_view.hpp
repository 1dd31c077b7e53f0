// The Console's list: a line for each message, with the number of its repeats.
#pragma once

#include "authoring/message_list.hpp"

#include <QListView>

namespace tenon::editor {

class MessageView final : public QListView {
public:
    MessageView();

    /// Rows that stay keep their selection. The list follows new ones while it is scrolled to its end.
    void show_rows(std::vector<MessageList::Row> rows, bool with_repeats);

    /// Null for an invalid index.
    [[nodiscard]] std::shared_ptr<const MessageList::Message> message_at(const QModelIndex& index) const;

    /// The selected messages in full, oldest first and a line each.
    [[nodiscard]] QString selected_text() const;

private:
    class Model;

    Model* model_;
};

}  // namespace tenon::editor
