// Loads models, images and file assets on the thread pool, and loads each file only once. All calls must come
// from a single thread outside the pool.
#pragma once

#include "assets/import/model_import.hpp"
#include "assets/loading/file_asset.hpp"
#include "assets/models/placeholders.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <shared_mutex>

namespace tenon {

enum class LoadAs : std::uint8_t { model, texture, panorama, file_asset };

/// The load of one file. Its results may be read once `arrived` is true.
struct FileLoad {
    LoadAs kind = LoadAs::model;
    ImportJob job;  ///< Only `job.file` is set, unless the file is a model.
    FileAssetJob file_asset;

    /// The loaded asset, whose type depends on `kind`, or its placeholder. A file asset has no placeholder.
    std::shared_ptr<const void> asset;
    SourceStamps sources;
    std::vector<Diagnostic> problems;

    std::once_flag once;
    std::atomic<bool> arrived = false;
};

class FileLoads {
public:
    using Clock = std::chrono::steady_clock;

    FileLoads() = default;
    FileLoads(const FileLoads&) = delete;
    FileLoads& operator=(const FileLoads&) = delete;

    /// Waits for the loads that are running, and cancels the rest.
    ~FileLoads();

    [[nodiscard]] const Placeholders& placeholders() const { return placeholders_; }

    /// Returns the load of this file, and starts it if it has not started yet.
    [[nodiscard]] std::shared_ptr<FileLoad> begin(LoadAs kind, const std::string& file,
                                                  const AssetIndex& index);

    /// Returns the load of a file asset, starting it if needed. Returns null if the file is not of this type.
    [[nodiscard]] std::shared_ptr<FileLoad> begin(const AssetType& type, const std::string& file,
                                                  const AssetIndex& index);

    /// Moves the load to the front of the queue, and waits until it finishes or the deadline passes. Returns
    /// whether it finished. With no deadline, waits as long as it takes.
    bool wait(const std::shared_ptr<FileLoad>& load, std::optional<Clock::time_point> deadline);

    /// Returns the loads that have finished since the last call.
    [[nodiscard]] std::vector<std::shared_ptr<FileLoad>> take_arrivals();

    /// Returns the file of any load that has started and that take_arrivals() has not returned, or an empty
    /// path.
    [[nodiscard]] std::filesystem::path any_pending() const;
    [[nodiscard]] std::size_t pending() const;

    /// Returns the loads that have finished, and have an asset.
    [[nodiscard]] std::vector<std::shared_ptr<const FileLoad>> finished() const;

    /// Removes the loads whose files have changed. Returns how many of them the renderer uses.
    std::size_t forget_stale();

private:
    using Key = std::pair<LoadAs, std::string>;

    /// Lets tasks outlive this object. A task holds a shared lock while it runs, and a task that starts after
    /// this object is destroyed does nothing.
    struct ShutdownGuard {
        std::shared_mutex mutex;
        bool is_shut_down = false;
    };

    void enqueue(const std::shared_ptr<FileLoad>& load);
    void work();
    void run(FileLoad& load);
    void load_model(FileLoad& load);
    void load_image(FileLoad& load) const;
    [[nodiscard]] std::shared_ptr<const Image> texture_for(FileLoad& model, const TextureSource& source);

    Placeholders placeholders_;
    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::map<Key, std::shared_ptr<FileLoad>> loads_;
    std::map<std::pair<const AssetType*, std::string>, std::shared_ptr<FileLoad>> file_assets_;
    const AssetTypes* types_ = nullptr;  // The asset types used by the latest request for a file asset.
    std::deque<std::shared_ptr<FileLoad>> queue_;
    std::vector<std::shared_ptr<FileLoad>> pending_;
    int workers_ = 0;  // The number of pool tasks that take loads from the queue, started or not.
    std::shared_ptr<ShutdownGuard> shutdown_guard_ = std::make_shared<ShutdownGuard>();
};

}  // namespace tenon
