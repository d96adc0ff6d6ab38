-- Each job's timeline, written with its verdict and sent to the page as it is (model/timeline.h).
CREATE TABLE internal.timelines (
    job_id bigint PRIMARY KEY REFERENCES internal.jobs ON DELETE CASCADE,
    digest bigint NOT NULL,
    lanes text NOT NULL
);
