// An edit to any number of documents, as what each entity was before and after. Undo and redo put those back,
// so no command has undo code of its own, and none of it depends on plugin code that a reload could replace.
#pragma once

#include "document/document.hpp"

#include <functional>
#include <memory>

namespace tenon {

class Transaction {
public:
    struct Change {
        StoredEntity before;
        StoredEntity after;  ///< Shares with `before` all that the edit left alone.
    };

    struct DocumentChanges {
        std::shared_ptr<Document> document;
        IdMap<Change> entities;
    };

    explicit Transaction(std::string label) : label_(std::move(label)) {}

    [[nodiscard]] const std::string& label() const { return label_; }
    [[nodiscard]] const std::vector<DocumentChanges>& documents() const { return documents_; }

    /// True also if its changes cancelled out.
    [[nodiscard]] bool empty() const;

    /// Changes the document at once, and records it.
    void put(const std::shared_ptr<Document>& document, Id id, StoredEntity entity);

    /// Records a change without making it.
    void record(const std::shared_ptr<Document>& document, Id id, Change change);

    /// Makes one step of this and a transaction that followed it.
    void absorb(const Transaction& later);

    void undo() const;
    void redo() const;

    /// For a document that is being closed.
    void forget(const Document& document);

    /// Passes the fields of each entity that it records through `map`. No document changes.
    void rewrite(const std::function<Value(const Value&)>& map);

private:
    std::string label_;
    std::vector<DocumentChanges> documents_;
};

}  // namespace tenon
