// Runs a step's jobs on the engine's thread pool. The thread that waits for a step runs them too, so a step
// never waits for a pool that is busy loading assets.
//
// With a contact listener, Jolt ends each step by walking all contacts of the step before to find those that
// are gone, which costs 3 to 4% of it. Contacts finds them more cheaply, so the listener is hidden from that
// one job. No other job uses it by then. Were Jolt to rename the job, steps would only be slower.
#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <memory>

namespace tenon::jolt {

class Jobs final : public JPH::JobSystem {
public:
    /// At most `worker_threads` of the pool's threads help at once.
    Jobs(JPH::PhysicsSystem& system, int worker_threads);
    Jobs(const Jobs&) = delete;
    Jobs& operator=(const Jobs&) = delete;
    ~Jobs() override;

    JobHandle CreateJob(const char* name, JPH::ColorArg color, const JobFunction& work,
                        JPH::uint32 dependencies) override;
    Barrier* CreateBarrier() override { return barriers_.CreateBarrier(); }
    void DestroyBarrier(Barrier* barrier) override { barriers_.DestroyBarrier(barrier); }
    void WaitForJobs(Barrier* barrier) override;

    /// Whether this thread is finding the contacts of bodies that are too fast for the usual search.
    [[nodiscard]] static bool is_sweeping() { return sweeping; }

    [[nodiscard]] int GetMaxConcurrency() const override { return worker_threads_ + 1; }

private:
    struct Queue;

    void QueueJob(Job* job) override { QueueJobs(&job, 1); }
    void QueueJobs(Job** jobs, JPH::uint count) override;
    void FreeJob(Job* job) override { delete job; }

    [[nodiscard]] JobFunction wrapped(const char* name, const JobFunction& work) const;

    static inline thread_local bool sweeping = false;

    // It has no threads. Its base class cannot be ours, because Jolt is built without type information.
    JPH::JobSystemThreadPool barriers_{1, JPH::cMaxPhysicsBarriers, 0};
    JPH::PhysicsSystem* system_;
    int worker_threads_;
    std::shared_ptr<Queue> queue_;  // A task on the pool may begin after this is gone.
};

}  // namespace tenon::jolt
