#include "jobs.hpp"

#include <tenon/parallel.hpp>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <span>
#include <string_view>

namespace tenon::jolt {

struct Jobs::Queue {
    /// Runs the queued jobs, as a task on the pool. Running a job that the waiting thread has already taken
    /// does nothing.
    void drain() {
        std::unique_lock lock{mutex};
        while (!jobs.empty()) {
            JobHandle job = std::move(jobs.front());
            jobs.pop_front();
            ++running;
            lock.unlock();
            job.GetPtr()->Execute();
            job = {};
            lock.lock();
            --running;
        }
        --helpers;
        idle.notify_all();
    }

    std::mutex mutex;
    std::condition_variable idle;
    std::deque<JobHandle> jobs;
    int helpers = 0;  // The number of tasks on the pool, whether started or not.
    int running = 0;  // The number of tasks that are running a job.
};

Jobs::Jobs(JPH::PhysicsSystem& system, int worker_threads)
    : system_(&system), worker_threads_(worker_threads), queue_(std::make_shared<Queue>()) {}

Jobs::~Jobs() {
    std::unique_lock lock{queue_->mutex};
    queue_->jobs.clear();
    queue_->idle.wait(lock, [this] { return queue_->running == 0; });
}

Jobs::JobHandle Jobs::CreateJob(const char* name, JPH::ColorArg color, const JobFunction& work,
                                JPH::uint32 dependencies) {
    JobHandle handle{new Job{name, color, this, wrapped(name, work), dependencies}};
    if (dependencies == 0) {
        QueueJob(handle.GetPtr());
    }
    return handle;
}

void Jobs::WaitForJobs(Barrier* barrier) {
    barriers_.WaitForJobs(barrier);
    const std::scoped_lock lock{queue_->mutex};
    std::erase_if(queue_->jobs, [](const JobHandle& job) { return job.IsDone(); });
}

void Jobs::QueueJobs(Job** jobs, JPH::uint count) {
    if (worker_threads_ == 0) {
        return;
    }
    std::unique_lock lock{queue_->mutex};
    for (Job* job : std::span{jobs, count}) {
        queue_->jobs.emplace_back(job);
    }
    const int wanted = std::min(worker_threads_ - queue_->helpers, static_cast<int>(count));
    queue_->helpers += wanted;
    lock.unlock();
    for (int helper = 0; helper < wanted; ++helper) {
        run_on_thread_pool([queue = queue_] { queue->drain(); });
    }
}

Jobs::JobFunction Jobs::wrapped(const char* name, const JobFunction& work) const {
    if (std::string_view{name} == "FindCCDContacts") {
        return [work] {
            sweeping = true;
            work();
            sweeping = false;
        };
    }
    if (std::string_view{name} == "ContactRemovedCallbacks") {
        return [system = system_, work] {
            JPH::ContactListener* const listener = system->GetContactListener();
            system->SetContactListener(nullptr);
            work();
            system->SetContactListener(listener);
        };
    }
    return work;
}

}  // namespace tenon::jolt
