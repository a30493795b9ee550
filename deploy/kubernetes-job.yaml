# Four shards as an Indexed Job, for Kubernetes 1.29 or later. The image holds your agent, with misfire on PATH.
# The claim must be ReadWriteMany. When the Job has ended, kubernetes-merge.yaml gives the verdict.
apiVersion: batch/v1
kind: Job
metadata:
  name: misfire
spec:
  completionMode: Indexed
  completions: 4
  parallelism: 4
  backoffLimitPerIndex: 2
  podFailurePolicy:
    rules:
      # An evicted pod is replaced, and its successor resumes.
      - action: Ignore
        onPodConditions:
          - {type: DisruptionTarget, status: "True"}
      # These codes are a shard's result, and trying again until it passes would hide it.
      - action: FailIndex
        onExitCodes: {containerName: misfire, operator: In, values: [1, 2]}
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: misfire
          image: your-agent-image
          command: [sh, -c]
          args:
            - >-
              exec misfire run --tag smoke --resume
              --shard "$((JOB_COMPLETION_INDEX + 1))/$SHARDS"
              --report-dir "$REPORTS/$JOB_UID/shard-$JOB_COMPLETION_INDEX"
              -- node agent.js
          env:
            - {name: SHARDS, value: "4"} # the same as completions
            - {name: REPORTS, value: /reports}
            # A folder for each Job, so that a new build of the agent never resumes an old one's trials.
            - name: JOB_UID
              valueFrom:
                fieldRef:
                  fieldPath: metadata.labels['batch.kubernetes.io/controller-uid']
          envFrom:
            - secretRef: {name: agent-keys, optional: true}
          volumeMounts:
            - {name: reports, mountPath: /reports}
      volumes:
        - name: reports
          persistentVolumeClaim: {claimName: misfire-reports}
