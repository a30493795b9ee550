# Joins the shards of kubernetes-job.yaml. This Job completes only if the whole run passed. Create it with:
#   sed "s/THE_UID/$(kubectl get job misfire -o jsonpath='{.metadata.uid}')/" kubernetes-merge.yaml | kubectl create -f -
apiVersion: batch/v1
kind: Job
metadata:
  name: misfire-merge
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: misfire
          image: your-agent-image
          command: [sh, -c]
          args:
            - exec misfire merge "$REPORTS/$JOB_UID" --report-dir "$REPORTS/$JOB_UID-merged"
          env:
            - {name: REPORTS, value: /reports}
            - {name: JOB_UID, value: THE_UID}
          volumeMounts:
            - {name: reports, mountPath: /reports}
      volumes:
        - name: reports
          persistentVolumeClaim: {claimName: misfire-reports}
